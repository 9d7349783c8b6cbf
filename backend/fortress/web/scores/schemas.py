from datetime import datetime

from pydantic import BaseModel, Field

from fortress.model.vocabulary import LIMITS
from fortress.web.core.http.paging import Paging
from fortress.web.core.http.schemas import Body
from fortress.web.fortresses.schemas import RevisionNumber
from fortress.web.simulations.schemas import Keys, LevelNumber


class NewScore(Body):
    seed: str = Field(max_length=LIMITS.seed, description="It must be the fortress's own.")
    inputs: Keys
    level: LevelNumber = 1
    revision: RevisionNumber | None = None
    hinted: bool = Field(False, description="Whether the player had a hint.")


class Board(Paging):
    level: LevelNumber = 1
    revision: RevisionNumber | None = None


class Entry(BaseModel):
    rank: int = Field(
        description="Runs with no hint first; then by fewest moves, and by who was first."
    )
    player: str
    revision: int = Field(description="The one that was asked for. The keys win its `level`.")
    level: int
    moves: int
    seed: str
    inputs: str
    hinted: bool
    created_at: datetime
