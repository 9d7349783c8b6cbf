"""The numbers by which arrays name an event, a status or a key."""

from enum import IntEnum, auto
from typing import cast

from fortress.engine.frames import Status
from fortress.engine.inputs import AUTOPILOT_KEY, KEYS
from fortress.model.vocabulary import CONDITIONS


# The names in these two are those of the vocabulary, in capitals.
class EventCode(IntEnum):
    MOVED = 0
    BLOCKED = auto()
    PUSHED = auto()
    CHASED = auto()
    FLED = auto()
    TOOK = auto()
    CLONED = auto()
    ADDED = auto()
    TRANSFORMED = auto()
    DIED = auto()
    BECAME = auto()
    SAID = auto()
    SOUNDED = auto()


class StatusCode(IntEnum):
    RUNNING = 0
    WON = auto()
    LOST = auto()
    EXTINCTION = auto()
    OVERPOPULATION = auto()
    INACTIVITY = auto()


STATUSES = [cast("Status", status.name.lower()) for status in StatusCode]

# The ways in which one entity can meet another: each kind of event, then each of SENSES.
SENSES = [name for name, word in CONDITIONS.items() if word.reach is not None]
MEETINGS = len(EventCode) + len(SENSES)

# A key's code is its place in KEYS.
SKIP = KEYS.index(".")
ACTION_KEY = KEYS.index("X")
AUTOPILOT = len(KEYS)
_KEY_CODES = {key: code for code, key in enumerate(KEYS)} | {
    None: AUTOPILOT,
    AUTOPILOT_KEY: AUTOPILOT,
}


def key_code(key: str | None) -> int:
    if key not in _KEY_CODES:
        raise ValueError(f'{key!r} is not a key: use U, D, L, R, X, or "." to skip')
    return _KEY_CODES[key]
