from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from fortress.model.fortress import Fortress
from fortress.web.compiler.schemas import FortressInput
from fortress.web.core.http.paging import Paging
from fortress.web.core.http.schemas import Body, Remark, ShortText
from fortress.web.fortresses.tables import Review, RevisionReview

Order = Literal["best", "newest", "played", "liked", "remixed"]
RevisionNumber = Annotated[
    int, Field(ge=1, le=999_999, description="A revision, from 1. Default: the latest.")
]


class NewFortress(FortressInput):
    parent_id: ShortText | None = Field(
        None, description="What this is a remix of. Default: the fortress's own `parent`."
    )
    parent_revision: RevisionNumber | None = Field(
        None,
        description="The parent's revision that it was made from."
        " Default: the one that the fortress's own `parent` names, or else the latest.",
    )
    listed: bool | None = Field(
        None,
        description="If false, only those who have its link can find it."
        " Default: true, unless it is made from work that is not public.",
    )
    author: ShortText | None = Field(
        None, description="A username. Publish only if the sender is signed in as that account."
    )


class NewRevision(FortressInput):
    note: Remark = Field("", description="What its maker says of this update.")


class RevisionSummary(BaseModel):
    revision: int
    note: str
    created_at: datetime
    changes: list[str] = Field(description="Since the revision that was current, in sentences.")
    review: RevisionReview = Field(
        description="Unless `shown`, only its maker and moderators see it."
    )


class Changes(Body):
    name: str | None = None
    notes: str | None = None
    listed: bool | None = None


class Search(Paging):
    q: ShortText = Field("", description="Words of its name, notes, tags or entities' names.")
    tag: ShortText = Field("", description="A whole tag, or several with commas between.")
    author: ShortText = Field("", description="Part of a username, in any case.")
    name: ShortText = Field("", description="Parts of a name, in any case and order.")
    playable: bool = Field(False, description="If true, only games.")
    sort: Order = Field(
        "best", description="`best` is newest first, but names that match `q` lead."
    )


class Summary(BaseModel):
    id: str
    name: str
    author: str
    parent_id: str | None = Field(description="Null also if the parent is unlisted or hidden.")
    parent_revision: int | None = Field(
        description="The one that it was made from. Null also if that cannot be shown."
    )
    revision: int
    playable: bool
    listed: bool
    review: Review = Field(description="Unless `shown`, only its maker and moderators see it.")
    entity_names: list[str]
    tags: list[str]
    created_at: datetime
    plays: int
    likes: int
    remixes: int


class Details(Summary):
    latest_revision: int
    notes: str
    fortress: Fortress


class Receipt(Summary):
    token: str | None = Field(
        description="If signed out, a bearer token for editing or deleting it. It is shown once."
    )
