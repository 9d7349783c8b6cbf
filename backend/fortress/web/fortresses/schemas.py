from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from fortress.model.fortress import Fortress
from fortress.web.compiler.schemas import FortressInput
from fortress.web.core.http.paging import Paging
from fortress.web.core.http.schemas import Body, ShortText
from fortress.web.fortresses.tables import Review

Order = Literal["newest", "played", "liked", "remixed"]


class NewFortress(FortressInput):
    parent_id: ShortText | None = Field(
        None, description="What this is a remix of. Default: the fortress's own `parent`."
    )
    listed: bool | None = Field(
        None,
        description="If false, only those who have its link can find it."
        " Default: true, unless it is made from work that is not public.",
    )
    author: ShortText | None = Field(
        None, description="A username. Publish only if the sender is signed in as that account."
    )


class Changes(Body):
    name: str | None = None
    notes: str | None = None
    listed: bool | None = None


class Search(Paging):
    author: ShortText = Field("", description="Part of a username, in any case.")
    name: ShortText = Field("", description="Parts of a name, in any case and order.")
    playable: bool = Field(False, description="If true, only games.")
    sort: Order = "newest"


class Summary(BaseModel):
    id: str
    name: str
    author: str
    parent_id: str | None = Field(description="Null also if the parent is unlisted or hidden.")
    playable: bool
    listed: bool
    review: Review = Field(description="Unless `shown`, only its maker and moderators see it.")
    entity_names: list[str]
    created_at: datetime
    plays: int
    likes: int
    remixes: int


class Details(Summary):
    notes: str
    fortress: Fortress


class Receipt(Summary):
    token: str | None = Field(
        description="If signed out, a bearer token for editing or deleting it. It is shown once."
    )
