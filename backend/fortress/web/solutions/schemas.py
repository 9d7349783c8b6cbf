from pydantic import Field

from fortress.web.simulations.schemas import Keys, SeededInput


class SolveRequest(SeededInput):
    inputs: Keys = Field("", description="Keys to play first. The search starts after them.")
    background: bool = Field(
        False, description="If true, it gets a small share while the server is busy."
    )
    any_win: bool = Field(
        False, description="If true, a busy server may answer sooner with a longer win."
    )
