"""Shapes that several features' requests share."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

# No control characters: PostgreSQL cannot take a NUL, and no stored name has any.
ShortText = Annotated[str, Field(max_length=200, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]


class Body(BaseModel):
    """A request's body. A misspelt field is refused rather than passed over."""

    model_config = ConfigDict(extra="forbid")
