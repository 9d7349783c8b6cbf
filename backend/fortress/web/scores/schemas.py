from datetime import datetime

from pydantic import BaseModel, Field

from fortress.model.vocabulary import LIMITS
from fortress.web.core.schemas import Body
from fortress.web.simulations.schemas import Keys


class NewScore(Body):
    seed: str = Field(max_length=LIMITS.seed, description="It must be the fortress's own.")
    inputs: Keys


class Entry(BaseModel):
    rank: int = Field(description="By fewest moves, and then by who was first.")
    player: str
    moves: int
    seed: str
    inputs: str
    created_at: datetime
