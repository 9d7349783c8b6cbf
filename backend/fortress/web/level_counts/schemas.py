from pydantic import BaseModel, Field

from fortress.web.fortresses.schemas import RevisionNumber
from fortress.web.simulations.schemas import LevelNumber


class Attempt(BaseModel):
    level: LevelNumber = 1
    revision: RevisionNumber | None = None
    began: bool = Field(True, description="False if this player was counted on an earlier day.")
    won: bool = False


class Counted(BaseModel):
    counts: bool = Field(description="False for its maker, and while it is not shown.")


class LevelTally(BaseModel):
    revision: int
    level: int
    began: int = Field(description="How many players made a move of their own in it.")
    won: int = Field(description="How many of those won it by moves of their own.")


class LevelTallies(BaseModel):
    levels: list[LevelTally] = Field(description="Each level of the latest revision.")
    others: list[LevelTally] = Field(
        description="Levels of other revisions that have since changed or gone, the newest first."
    )
