"""The arrays that the stepper works on, and the codes in them."""

from enum import IntEnum, auto
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Record = Any  # one row of a structured array, whose fields numba reads as attributes
Table = NDArray[Any]

# A cell is y * STRIDE + x, so that a row of the map fits the bits of one integer.
STRIDE = 64
SOUTH, NORTH, EAST, WEST = STRIDE, -STRIDE, 1, -1
# A key is a direction, or one of these.
SKIP, AUTOPILOT = 0, 2 * STRIDE
KEYS = NORTH, SOUTH, WEST, EAST, SKIP  # U, D, L, R and "."
NOBODY = -1


# The names in these five are those of the vocabulary, in capitals.
class Action(IntEnum):
    IDLE = 0
    MOVE = auto()
    MOVE_WALL = auto()
    PUSH = auto()
    CHASE = auto()
    FLEE = auto()
    TAKE = auto()
    CLONE = auto()
    ADD = auto()
    TRANSFORM = auto()
    DIE = auto()


class Condition(IntEnum):
    TOUCH = 0
    NEXTTO = auto()
    WITHIN = auto()
    AFTER = auto()
    STEP = auto()
    CHANCE = auto()
    NONE = auto()


class Goal(IntEnum):
    NO = 0
    ANY = auto()
    TICKS = auto()
    ALL = auto()


class Event(IntEnum):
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


class Status(IntEnum):
    RUNNING = 0
    WON = auto()
    LOST = auto()
    EXTINCTION = auto()
    OVERPOPULATION = auto()
    INACTIVITY = auto()


def record(**fields: str) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


SETTINGS = record(classic="?", any_alert="?", height="i4", cap="i4", inactive_limit="i4")
# A number that indexes a table is unsigned where it can be, or numba checks it for being negative.
ENTITY = record(first_node="u4", solid="?", alert="?")
# Nodes and edges are numbered across all entities; a node's edges stand in the order tried.
# What takes no target has 0.
NODE = record(action="i1", played="?", target="u2", first_edge="u4", end_edge="u4")
EDGE = record(condition="i2", target="u2", n="i4", destination="u4")
GOAL_TERM = record(kind="i2", target="i2", on="i2", n="i4")
PLACEMENT = record(entity="i2", cell="i2")
# `blockers` counts a wall and each solid instance; `crowd` a wall and each instance.
CELL = record(blockers="i2", crowd="i2")

RUN = record(
    stream="u8",
    tick="i8",
    turns="i8",
    next_id="i8",
    last_event_tick="i8",
    listed="i4",  # how much of World.order is in use
    departures="i4",  # deaths and removals in this tick
    events="u4",  # in this tick
    status="i4",
)
INSTANCE = record(
    id="i8",
    age="i8",
    stay="i8",
    node="u4",
    last_edge="i2",
    entity="u2",
    cell="u2",
    slot="i2",
    younger="i2",  # the slot of the next oldest instance of this entity in this cell
    dying="?",
    removed="?",
)
EVENT = record(actor="i8", target="i8", cell="i4", kind="i4")
OUTCOME = record(turns="i8", ticks="i8", population="i8", status="i8", nodes="i8", edges="i8")


class Program(NamedTuple):
    """A fortress as tables. Runs share it and never write to it."""

    settings: Record
    entities: Table
    nodes: Table
    edges: Table
    win: Table
    lose: Table
    placements: Table
    walls: Table  # [cell], with no instance counted


class World(NamedTuple):
    """The state of one run. Instances keep their slot for life."""

    program: Program
    run: Record
    instances: Table  # [slot]
    order: Table  # the slots in use, oldest first, and then the free ones
    cells: Table  # [cell]
    oldest: Table  # [entity, cell]: the slot of its oldest instance there, or NOBODY
    rows: Table  # [entity, y]: bit x is set where it has an instance
    population: Table  # [entity]
    keys: Table  # [entity]: the key for this tick
    events: Table
    visited_nodes: Table
    visited_edges: Table
