from typing import Self

from pydantic import BaseModel, Field, model_validator

from fortress.model.entity import Entity
from fortress.model.rules import Number
from fortress.web.core.http.schemas import Body, FortressJson, ShortText
from fortress.web.fortresses.schemas import RevisionNumber, Summary


class NewItem(Body):
    """One entity of a published fortress, of a file's text, or of a JSON form."""

    fortress_id: ShortText | None = None
    revision: RevisionNumber | None = None
    text: str | None = None
    fortress: FortressJson | None = None
    glyph: ShortText

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if [self.fortress_id, self.text, self.fortress].count(None) != 2:
            raise ValueError('give one of "fortress_id", "text" and "fortress"')
        if self.revision and self.fortress_id is None:
            raise ValueError('"revision" needs "fortress_id"')
        return self


class Item(BaseModel):
    id: str
    glyph: str
    name: str
    entity: Entity
    companions: list[Entity] = Field(
        description="The entities that its rules refer to, directly or not."
    )
    numbers: list[Number] = Field(description="The world numbers that any of them uses.")
    source: Summary | None = Field(description="Where it was saved from, while that is public.")


class BorrowRequest(Body):
    into: FortressJson
    bindings: dict[str, str] = Field(
        {},
        description="For a target's glyph: a glyph of `into`, `itself`, or `along` to bring it too."
        " By default it keeps its glyph if `into` has that, and is otherwise bound at random.",
    )
