from pydantic import Field

from fortress.web.simulations.schemas import Keys, SeededInput


class SolveRequest(SeededInput):
    inputs: Keys = Field("", description="Keys to play first. The search starts after them.")
