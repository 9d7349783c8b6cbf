from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from fortress.web.accounts.schemas import NOT_BLANK
from fortress.web.comments.tables import CommentReview
from fortress.web.core.http.paging import Paging
from fortress.web.core.http.schemas import Body, Remark, ShortText
from fortress.web.fortresses.schemas import RevisionSummary, Summary


class NewReport(Body):
    reason: Annotated[Remark, NOT_BLANK]


class Pile(Paging):
    pile: Literal["waiting", "hidden"] = Field(
        default="waiting", description="`waiting` means held, reported or with a held update."
    )


class CommentFilter(Pile):
    comment_id: ShortText | None = Field(
        default=None, description="List only this comment, whatever `pile` is."
    )


class CommentCase(BaseModel):
    id: str
    fortress_id: str
    fortress_name: str
    author: str
    author_banned: bool
    text: str
    replay: str | None
    revision: int
    review: CommentReview
    created_at: datetime
    reports: int
    reasons: list[str] = Field(description="The reasons given in the latest reports.")


class CaseFilter(Pile):
    fortress_id: ShortText | None = Field(
        default=None, description="List only this fortress, whatever `pile` is."
    )


class HeldUpdate(RevisionSummary):
    name: str
    notes: str
    entity_names: list[str]
    texts: list[str]


class Case(Summary):
    notes: str
    texts: list[str] = Field(
        description="Its tags, what its creatures say, its levels' names and notes,"
        " and its numbers' names."
    )
    author_banned: bool
    reports: int
    reasons: list[str] = Field(description="The reasons given in the latest reports.")
    update: HeldUpdate | None = Field(description="The revision that awaits review.")
    reported_revisions: list[int]
    hidden_revisions: list[int]
    state: str = Field(description="A hash of its `review`, name, notes and revisions.")


class Restoration(Body):
    state: ShortText | None = Field(
        None,
        description="The `state` that the moderator saw. A stale one gets a 409.",
    )
