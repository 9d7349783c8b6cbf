from pydantic import BaseModel, Field, field_validator

from fortress.engine.inputs import resolve_seed
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.model.vocabulary import LIMITS
from fortress.search.partner.results import Bout, Lesson, MissingRole, Suggestion, Variation
from fortress.web.compiler.schemas import FortressInput
from fortress.web.core.http.schemas import Body, ShortText
from fortress.web.core.jobs.updates import Update
from fortress.web.simulations.schemas import Keys, LevelNumber

_MOST_REPLAYS = 100


class Seeded(Body):
    seed: str = Field(
        RANDOM_SEED,
        max_length=LIMITS.seed,
        description="The search's seed. Default: a random one.",
        validate_default=True,
    )

    @field_validator("seed")
    @classmethod
    def _resolve(cls, seed: str) -> str:
        """At once, or two requests for a random seed would be equal, and share one search."""
        return resolve_seed(seed)


class SurpriseRequest(Seeded):
    busy: float = Field(0.5, ge=0, le=1, description="From calm to busy.")
    many: float = Field(0.5, ge=0, le=1, description="From few instances to many.")


class DraftRequest(Seeded, FortressInput):
    pass


class LevelRequest(DraftRequest):
    level: LevelNumber = 1


class SuggestionRequest(LevelRequest):
    missing: bool = Field(False, description="Also list each role that has no newcomer, and why.")


class BreedRequest(LevelRequest):
    locked: list[ShortText] = Field(
        [], max_length=LIMITS.entities, description="The glyphs of entities to leave unchanged."
    )
    lock_map: bool = False


class PlayedRun(Body):
    seed: str = Field(max_length=LIMITS.seed)
    inputs: Keys
    level: LevelNumber = 1


class TeachRequest(DraftRequest):
    glyph: ShortText
    replays: list[PlayedRun] = Field(min_length=1, max_length=_MOST_REPLAYS)


class PupilRequest(FortressInput):
    glyph: ShortText


class PupilVerdict(BaseModel):
    refusal: str | None = Field(description="Why it cannot be taught. Null if it can.")


class SparRequest(LevelRequest):
    glyph: ShortText
    quarry: ShortText | None = Field(
        None, description="The glyph to catch. Without it, the aim is to survive."
    )


class SpriteRequest(Seeded):
    name: ShortText = ""
    colour: ShortText | None = Field(None, description="The colour of half of the random sprites.")


class SurpriseUpdate(Update[list[Fortress]]):
    pass


class BreedUpdate(Update[list[Variation]]):
    pass


class SuggestionUpdate(Update[list[Suggestion | MissingRole]]):
    pass


class TeachUpdate(Update[Lesson]):
    pass


class SparUpdate(Update[Bout]):
    pass
