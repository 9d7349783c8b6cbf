from pydantic import BaseModel, Field

from fortress.model.fortress import Fortress
from fortress.model.vocabulary import LIMITS
from fortress.web.compiler.schemas import FortressInput
from fortress.web.core.http.schemas import FortressJson


class ImportRequest(FortressInput):
    """An entity file, or a fortress whose whole cast is wanted."""

    into: FortressJson
    bindings: dict[str, str] = Field(
        {}, description="For a target that the file does not define, the glyph to use instead."
    )


class Import(BaseModel):
    fortress: Fortress
    glyphs: dict[str, str] = Field(description="From each added entity's old glyph to its new one.")
    bindings: dict[str, str] = Field(
        description="From each undefined target to the glyph used for it."
    )


class CollectionRequest(BaseModel):
    text: str = Field(
        max_length=LIMITS.text_bytes,
        description="Sokoban levels, as an .xsb or .sok file has them.",
    )
    name: str = Field(
        "", max_length=LIMITS.name, description="The fortress's, if the collection gives none."
    )


class Converted(BaseModel):
    text: str = Field(description="The fortress, as a file.")
    levels: int
    left_out: int = Field(description="How many levels were faulty, or past what a fortress holds.")
    faults: list[str] = Field(description="The first few reasons for that.")
