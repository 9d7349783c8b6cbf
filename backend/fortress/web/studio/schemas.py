from pydantic import BaseModel, Field

from fortress.model.fortress import Fortress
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
