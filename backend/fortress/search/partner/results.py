"""What the partner offers. Field for field, these are also the JSON forms."""

from dataclasses import dataclass
from typing import Literal

from fortress.model.fortress import Fortress
from fortress.model.looks import Sprite

Role = Literal["enemy", "bystander", "item", "decoration"]
# The ticks that one lives, a run's catches or, if no run has two, the share of runs with a catch.
Unit = Literal["ticks", "catches", "share"]

OFFERED = 6  # surprises or variations at a time
MOST_KEYS = 5000  # in one lesson


@dataclass(frozen=True)
class Credit:
    """The fortress that an idea came from. `id` and `author` are empty unless it is published."""

    name: str
    id: str = ""
    author: str = ""


@dataclass(frozen=True)
class Variation:
    fortress: Fortress
    summary: str
    changes: list[str]


@dataclass(frozen=True)
class Suggestion:
    """A fortress with one more entity, and the mean number of interactions that it has in a run."""

    fortress: Fortress
    glyph: str
    role: Role
    reason: str
    interactions: float
    adapted: list[str]  # the glyphs of the residents that gained a rule about it
    credit: Credit | None


@dataclass(frozen=True)
class MissingRole:
    """A role for which no newcomer is offered, and why."""

    role: Role
    reason: str


@dataclass(frozen=True)
class SpriteSuggestion:
    """A published one has the `name` and `origin` of its entity. A rolled one has neither."""

    sprite: Sprite
    name: str = ""
    origin: str = ""
    credit: Credit | None = None
    source: Literal["library", "published", "generated", "rolled"] = "rolled"


@dataclass(frozen=True)
class Lesson:
    """What a player taught. An agreement is the chance of heading the way that they did."""

    fortress: Fortress  # with the taught entity in the player's place
    rivalry: Fortress | None  # with it beside the player, if it can join
    rivalry_message: str  # how that game goes, or why there is none
    sentences: list[str]
    keys: int
    agreement: float
    single_action: str
    single_agreement: float
    needs_more_play: bool
    message: str


@dataclass(frozen=True)
class Bout:
    """`before` and `after` are means on fresh seeds, in the `unit`."""

    fortress: Fortress
    improved: bool  # if not, the fortress is as it was
    before: float
    after: float
    unit: Unit
    sentences: list[str]
    message: str
