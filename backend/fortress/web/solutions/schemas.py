from pydantic import Field

from fortress.web.simulations.schemas import Keys, SeededSource


class SolveRequest(SeededSource):
    inputs: Keys = Field("", description="Keys to play first. The search starts after them.")
