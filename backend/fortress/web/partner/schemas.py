from pydantic import Field

from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.model.vocabulary import LIMITS
from fortress.search.partner.results import Bout, Lesson, MissingRole, Suggestion, Variation
from fortress.web.compiler.schemas import FortressInput
from fortress.web.core.http.schemas import Body, ShortText
from fortress.web.core.jobs.updates import Update
from fortress.web.simulations.schemas import Keys

_MOST_REPLAYS = 100


class Seeded(Body):
    seed: str = Field(
        RANDOM_SEED, max_length=LIMITS.seed, description="Of the search. Default: a fresh one."
    )


class SurpriseRequest(Seeded):
    busy: float = Field(0.5, ge=0, le=1, description="From calm to busy.")
    many: float = Field(0.5, ge=0, le=1, description="From few to many.")


class DraftRequest(Seeded, FortressInput):
    pass


class SuggestionRequest(DraftRequest):
    missing: bool = Field(False, description="Also list each role that has no newcomer, and why.")


class BreedRequest(DraftRequest):
    locked: list[ShortText] = Field([], max_length=LIMITS.entities, description="Entities' glyphs.")
    lock_map: bool = False


class PlayedRun(Body):
    seed: str = Field(max_length=LIMITS.seed)
    inputs: Keys


class TeachRequest(DraftRequest):
    glyph: ShortText
    replays: list[PlayedRun] = Field(min_length=1, max_length=_MOST_REPLAYS)


class SparRequest(DraftRequest):
    glyph: ShortText
    quarry: ShortText | None = Field(
        None, description="The glyph to catch. Default: it is to survive."
    )


class SpriteRequest(Seeded):
    name: ShortText = ""
    colour: ShortText | None = Field(None, description="Of every other rolled one.")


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
