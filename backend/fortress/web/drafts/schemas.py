from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, model_validator

from fortress.web.core.http.schemas import Body

ID_PATTERN = r"^[A-Za-z0-9-]{1,40}$"
MOST_MARKS = 64
LAST_REVISION = 2**31 - 2

Mark = Annotated[str, Field(pattern=r"^[a-z0-9]{1,24}-[0-9]{1,12}$")]


class DraftContent(Body):
    text: str | None = Field(None, description="A file's text, which may have errors.")
    fortress: dict[str, Any] | None = Field(None, description="The JSON form. It is not checked.")
    standing: Literal["applied", "ahead", "diverged"] | None = Field(
        None, description="The studio sends both forms, and here how the text stands to the other."
    )
    parent: dict[str, Any] | None = Field(None, description="What it is a remix of.")
    published: dict[str, Any] | None = Field(None, description="Where it was last published.")
    conflict: bool = Field(False, description="It is the copy that a conflict left.")


class DraftSave(DraftContent):
    revision: int = Field(ge=0, le=LAST_REVISION, description="The one that you last saw, or 0.")
    name: str | None = Field(None, description="For lists. Left out, it is the fortress's.")
    marks: list[Mark] = Field(
        [], max_length=MOST_MARKS, description="The studio's record of the edits that led to it."
    )

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        forms = (self.text is not None) + (self.fortress is not None)
        if forms != (2 if self.standing else 1):
            raise ValueError('give either "text" or "fortress", or both with "standing"')
        return self


class DraftReceipt(BaseModel):
    id: str
    revision: int


class DraftStateSummary(BaseModel):
    revision: int
    name: str
    updated_at: datetime


class DraftSummary(DraftStateSummary):
    id: str
    deleted_at: datetime | None


class DraftStateDetails(DraftStateSummary, DraftContent):
    pass


class DraftDetails(DraftSummary, DraftContent):
    marks: list[str]
