from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from fortress.model.characters import first_control, tidy
from fortress.web.accounts.schemas import NOT_BLANK
from fortress.web.comments.replays import LONGEST_REPLAY
from fortress.web.comments.tables import CommentReview
from fortress.web.core.http.paging import Page
from fortress.web.core.http.schemas import Body, ShortText

LONGEST_COMMENT = 1000

_LONGEST_ADDRESS = 500  # before a link's fragment


def _check_text(typed: str) -> str:
    text = tidy(typed, LONGEST_COMMENT)
    if len(text) > LONGEST_COMMENT:
        raise ValueError(f"a comment has at most {LONGEST_COMMENT:,} characters")
    if control := first_control(text.replace("\n", "")):
        raise ValueError(f"take out the control character {control}")
    return text


class NewComment(Body):
    text: Annotated[
        str, Field(max_length=4 * LONGEST_COMMENT), AfterValidator(_check_text), NOT_BLANK
    ] = Field(description=f"Plain text, of up to {LONGEST_COMMENT:,} characters.")
    replay: str | None = Field(
        default=None,
        max_length=LONGEST_REPLAY + _LONGEST_ADDRESS,
        description="A replay link of this fortress, or only its fragment.",
    )
    revision: int | None = Field(
        default=None,
        ge=1,
        lt=2**31,
        description="The one that it is about, by default the latest. A whole link names its own.",
    )
    answers: ShortText | None = Field(
        default=None, description="The `id` of the comment that the fortress's maker is answering."
    )


class PostedComment(BaseModel):
    id: str
    author: str
    by_maker: bool
    text: str
    replay: str | None = Field(description="The fragment of `/f/ID/play?revision=N#…`.")
    revision: int
    answers: str | None = Field(description="Null too if you may not see the comment answered.")
    review: CommentReview
    created_at: datetime


class Comments(Page[PostedComment]):
    open: bool = Field(description="Whether the fortress takes new comments.")


class CommentSettings(Body):
    open: bool = Field(description="Whether it takes new comments. The old ones stay.")
