"""What the partner offers. Field for field, these are also the JSON forms."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from fortress.model.fortress import Fortress, Sprite

Role = Literal["enemy", "bystander", "item", "decoration"]

OFFERED = 6  # surprises or variations at a time
MOST_KEYS = 5000  # in one lesson


class Replay(NamedTuple):
    seed: str
    keys: str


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
    """A fortress with one more entity, and the mean number of interactions that it adds."""

    fortress: Fortress
    glyph: str
    role: Role
    reason: str
    interactions: float
    adapted: list[str]  # the glyphs of the residents that gained a rule about it
    credit: Credit | None


@dataclass(frozen=True)
class SpriteSuggestion:
    """`name` and `origin` are those of the entity that wears it. A rolled one has neither."""

    sprite: Sprite
    name: str = ""
    origin: str = ""
    credit: Credit | None = None


@dataclass(frozen=True)
class Lesson:
    """What a player taught. An agreement is the chance of making the move that they made."""

    fortress: Fortress  # with the taught entity in the player's place
    rivalry: Fortress | None  # with it beside the player, if there is room
    sentences: list[str]
    keys: int
    agreement: float
    single_action: str
    single_agreement: float
    needs_more_play: bool
    message: str


@dataclass(frozen=True)
class Bout:
    """`before` and `after` are the ticks that one lives, or a run's catches, on fresh seeds."""

    fortress: Fortress
    improved: bool  # if not, the fortress is as it was
    before: float
    after: float
    sentences: list[str]
    message: str
