from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field

from fortress.web.core.http.paging import Page
from fortress.web.core.http.schemas import Body
from fortress.web.inbox.tables import Kind


class InboxEntry(BaseModel):
    id: int
    kind: Kind
    fortress_id: str = Field(description="Your fortress, or the one on which you were answered.")
    fortress_name: str
    actor: str = Field(description="Who did it. For several scores, who added the latest.")
    count: int = Field(
        description="A game's unread scores are one entry, and its read ones another."
    )
    level: int | None = Field(description="Of the latest score.")
    text: str | None = Field(description="Of a comment.")
    is_answer: bool = Field(description="Whether it is a maker's answer to your comment.")
    work_name: str | None = Field(description="Of the remix, or of the fortress that borrowed.")
    link: str = Field(description="The page that shows it.")
    read: bool
    created_at: datetime


class Inbox(Page[InboxEntry]):
    unread: int = Field(description="How many entries are unread, on all pages.")


class ReadEntries(Body):
    ids: list[Annotated[int, Field(ge=1, lt=2**31)]] | None = Field(
        default=None, max_length=500, description="By default, all that the inbox now shows."
    )
