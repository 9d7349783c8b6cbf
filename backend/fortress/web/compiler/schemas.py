from typing import Self

from pydantic import BaseModel, Field, model_validator

from fortress.model.checks.diagnostics import Diagnostic
from fortress.model.fortress import Fortress
from fortress.web.core.http.schemas import Body, FortressJson


class FortressInput(Body):
    """A fortress, either as a file's text or as JSON."""

    text: str | None = Field(default=None, description="Give this or `fortress`.")
    fortress: FortressJson | None = None

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.text is None) == (self.fortress is None):
            raise ValueError('give either "text" or "fortress"')
        return self


class CompileRequest(FortressInput):
    grouped: bool = Field(
        True, description="Whether to merge many diagnostics of one kind into one."
    )


class Compiled(BaseModel):
    """Both forms of a fortress, or neither if it has errors."""

    fortress: Fortress | None
    text: str | None
    diagnostics: list[Diagnostic]
