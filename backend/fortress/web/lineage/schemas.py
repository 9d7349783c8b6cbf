from typing import Literal

from pydantic import BaseModel, Field

from fortress.model.prose.differences import CellChange
from fortress.web.fortresses.schemas import Summary


class Relative(Summary):
    changes: list[str] | None = Field(
        description="What it changed, in sentences. Null unless its parent can be shown."
    )


class Marker(BaseModel):
    """Holds the place of a relative that cannot be shown."""

    id: str | None = Field(description="Null if it is, or was, unlisted or hidden.")
    parent_id: str | None
    name: None
    marker: Literal["deleted", "unlisted", "hidden"]


class Lineage(BaseModel):
    ancestors: list[Relative | Marker] = Field(description="The parent first.")
    descendants: list[Relative | Marker] = Field(description="Oldest first; the listed ones only.")
    next_cursor: str | None = Field(description="The cursor for the next page of both lists.")


class Difference(BaseModel):
    ancestor: Summary = Field(
        description="Its parent or, if that is not public, the nearest that is,"
        " in the revision that the line of remixes was made from."
    )
    sentences: list[str]
    level: int = Field(description="The one that `cells` are of.")
    cells: list[CellChange]


class Reuse(BaseModel):
    entity: int = Field(description="The entity's index in the revision that was asked for.")
    source_revision: int = Field(description="The revision that it was borrowed from.")
    fortress: Summary
