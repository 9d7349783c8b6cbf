"""What a run looks like after a tick. Field for field, this is also the JSON form."""

from dataclasses import dataclass
from typing import Literal

Status = Literal["running", "won", "lost", "extinction", "overpopulation", "inactivity"]


@dataclass
class Instance:
    """A creature on the board. `node` counts its entity's nodes from 0."""

    id: int
    glyph: str
    x: int
    y: int
    node: int


@dataclass
class Event:
    """What an instance did, and where it was just after. `actor` and `target` are ids."""

    kind: str
    actor: int
    x: int
    y: int
    target: int | None


@dataclass
class Frame:
    """Instances are oldest first, and events in turn order. `needs_key` is about the next tick."""

    tick: int
    status: Status
    needs_key: bool
    instances: list[Instance]
    events: list[Event]
