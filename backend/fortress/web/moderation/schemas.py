from typing import Literal

from pydantic import Field

from fortress.web.core.paging import Paging
from fortress.web.core.schemas import Body
from fortress.web.fortresses.schemas import Summary


class NewReport(Body):
    reason: str = Field(
        min_length=1, max_length=500, pattern=r"^[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]*$"
    )


class Pile(Paging):
    pile: Literal["waiting", "hidden"] = Field(
        default="waiting", description="Waiting: held or reported."
    )


class Case(Summary):
    notes: str
    reports: int
    reasons: list[str] = Field(description="Those of the latest reports.")
