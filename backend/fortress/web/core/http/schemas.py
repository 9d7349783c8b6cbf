"""Shapes that several features' requests share."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from fortress.model.checks.diagnostics import FormatError
from fortress.model.fortress import Fortress
from fortress.model.json_form import refuse_newer

# No control characters: PostgreSQL cannot take a NUL, and no stored name has any.
ShortText = Annotated[str, Field(max_length=200, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
# Likewise, but it may have tabs and line breaks.
Remark = Annotated[str, Field(max_length=500, pattern=r"^[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]*$")]


def _only_version_if_newer(form: Any) -> Any:  # noqa: ANN401  (not yet validated)
    """Drops a newer release's fields, so that the usual checks get to say `newer-version`."""
    try:
        refuse_newer(form)
    except FormatError:
        return {"version": form["version"]}
    return form


FortressJson = Annotated[Fortress, BeforeValidator(_only_version_if_newer)]


class Body(BaseModel):
    """A request's body. A misspelt field is refused rather than passed over."""

    model_config = ConfigDict(extra="forbid")
