from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from fortress.model.fortress import Fortress
from fortress.web.compiler.schemas import Source
from fortress.web.core.schemas import Body, Paging, Words


class NewFortress(Source):
    parent_id: Words | None = Field(
        None, description="What this is a remix of. Default: the fortress's own `parent`."
    )
    listed: bool = Field(True, description="If false, only those who have its link can find it.")


class Changes(Body):
    name: str | None = None
    notes: str | None = None
    listed: bool | None = None


class Search(Paging):
    author: Words = Field("", description="Part of a username, in any case.")
    name: Words = Field("", description="Part of a name, in any case.")


class Summary(BaseModel):
    id: str
    name: str
    author: str
    parent_id: str | None = Field(description="Null also if the parent is unlisted.")
    playable: bool
    listed: bool
    entity_names: list[str]
    created_at: datetime


class Details(Summary):
    notes: str
    fortress: Fortress


class Receipt(Summary):
    token: str = Field(description="Edits or deletes this fortress. It is shown only this once.")


class SummaryPage(BaseModel):
    items: list[Summary]
    next_cursor: str | None


class Marker(BaseModel):
    """Holds the place of a relative that cannot be shown."""

    id: str | None = Field(description="Null if it is, or was, unlisted.")
    parent_id: str | None
    name: None
    marker: Literal["deleted", "unlisted"]


class Lineage(BaseModel):
    ancestors: list[Summary | Marker] = Field(description="The parent first.")
    descendants: list[Summary | Marker] = Field(description="Oldest first; the listed ones only.")
    next_cursor: str | None = Field(description="For further descendants.")
