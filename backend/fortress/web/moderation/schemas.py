from typing import Literal

from pydantic import Field

from fortress.web.core.paging import Paging
from fortress.web.core.schemas import Body
from fortress.web.fortresses.schemas import Summary


class NewReport(Body):
    reason: str = Field(min_length=1, max_length=500, pattern=r"^[\P{Cc}\n\r\t]*$")


class Pile(Paging):
    pile: Literal["waiting", "hidden"] = Field(
        default="waiting", description="Waiting: held or reported."
    )


class Case(Summary):
    notes: str
    reports: int
    reasons: list[str] = Field(description="Those of the latest reports.")
