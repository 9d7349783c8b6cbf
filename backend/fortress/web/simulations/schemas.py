from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, StrictInt

from fortress.engine.frames import Frame
from fortress.engine.inputs import read_keys
from fortress.model.fortress import Rules
from fortress.model.vocabulary import LIMITS
from fortress.web.compiler.schemas import FortressInput
from fortress.web.core.http.schemas import ShortText

MOST_TICKS = 10_000


Keys = Annotated[str, Field(max_length=2 * MOST_TICKS), AfterValidator(read_keys)]
LevelNumber = Annotated[int, Field(ge=1, le=LIMITS.levels, description="The level, from 1.")]


class SeededInput(FortressInput):
    seed: str | None = Field(
        None, max_length=LIMITS.seed, description="Default: the fortress's own."
    )
    level: LevelNumber = 1
    numbers: dict[ShortText, StrictInt] = Field(
        {},
        max_length=LIMITS.world_numbers,
        description="Starts for world numbers, by name, in place of their own.",
    )


class SimulationRequest(SeededInput):
    rules: Rules | None = None
    ticks: int = Field(ge=0, le=MOST_TICKS)
    inputs: Keys | None = Field(
        None, description="The player's keys, each one of `UDLR.X`. Default: autopilot."
    )


class SimulationResult(BaseModel):
    seed: str
    frames: list[Frame]
