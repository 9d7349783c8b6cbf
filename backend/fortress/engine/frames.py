"""What a run looks like after a tick. Field for field, this is also the JSON form."""

from dataclasses import dataclass, field
from typing import Literal

from fortress.model.fortress import Facing

Status = Literal["running", "won", "lost", "extinction", "overpopulation", "inactivity"]


@dataclass
class Instance:
    """A creature on the board. `node` counts its entity's nodes from 0."""

    id: int
    glyph: str
    x: int
    y: int
    node: int
    facing: Facing = "right"
    numbers: dict[str, int] = field(default_factory=dict)


@dataclass
class Event:
    """What an instance did, and where it was just after. `actor` and `target` are ids."""

    kind: str
    actor: int
    x: int
    y: int
    target: int | None
    text: str | None = None  # what was said, or the name of a sound


@dataclass
class Frame:
    """Instances are oldest first, and events in turn order. `needs_key` is about the next tick."""

    tick: int
    status: Status
    needs_key: bool
    instances: list[Instance]
    events: list[Event]
    numbers: dict[str, int] = field(default_factory=dict)  # the world's
