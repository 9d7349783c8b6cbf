"""The arrays that the stepper works on."""

import numpy as np

from fortress.compiling.blocks import Block, Part
from fortress.compiling.records import record
from fortress.model.vocabulary import ACTIONS, CONDITIONS, GOALS, LIMITS

# A cell is y * STRIDE + x, so that a row of the map fits the bits of one integer.
STRIDE = 64
SOUTH = STRIDE
NORTH = -STRIDE
EAST = 1
WEST = -1
NOWHERE = 0  # the direction of the key that skips
# Arrays, since numba indexes a tuple by a jump, which a random index makes slow.
DIRECTIONS = np.array([SOUTH, NORTH, EAST, WEST])
KEY_DIRECTIONS = np.array([NORTH, SOUTH, WEST, EAST, NOWHERE])  # by the key's code

# A keyword's code is its place here. One that follows the keys has that of the action it plays.
ACTION_NAMES = [name for name, word in ACTIONS.items() if not word.plays]
CONDITION_NAMES = list(CONDITIONS)
GOAL_NAMES = list(GOALS)

SETTINGS = record(classic="?", any_alert="?", height="i4", cap="i4", inactive_limit="i4")
# A number that indexes a table is unsigned where it can be, or numba checks it for being negative.
ENTITY = record(first_node="u4", solid="?", alert="?")
# Nodes and edges are numbered across all entities; a node's edges stand in the order tried.
# A phrase's fields are named as in the model, with an entity's number for a glyph and 0 for None.
NODE = record(action="i1", listens="?", inert="?", target="u2", first_edge="u4", end_edge="u4")
EDGE = record(condition="i2", target="u2", n="i4", destination="u4")
GOAL_TERM = record(kind="i2", target="u2", on="u2", n="i4")
PLACEMENT = record(entity="i2", cell="i2")
# `blockers` counts a wall and each solid instance; `crowd` a wall and each instance.
CELL = record(blockers="i2", crowd="i2")

RUN = record(
    stream="u8",
    tick="i8",
    turns="i8",
    next_id="i8",
    last_event_tick="i8",
    listed="i4",  # how much of `order` is in use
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
# `actor` and `target` are slots, which no other instance takes before the next tick. An event with
# no target has NOBODY, and the actor's entity as the target's.
EVENT = record(actor="u2", target="i2", actor_entity="u2", target_entity="u2", cell="u2", kind="u2")


class RunState(Block):
    """One run: its program's tables, and all that changes. Instances keep their slot for life."""

    settings = Part(SETTINGS, 0)
    run = Part(RUN, 0)

    entities = Part(ENTITY, most=LIMITS.entities)
    population = Part(np.int32, most=LIMITS.entities)
    first_population = Part(np.int32, most=LIMITS.entities)  # at tick 0
    keys = Part(np.uint8, most=LIMITS.entities)  # the code of each entity's key for this tick
    instances = Part(INSTANCE)  # [slot]

    nodes = Part(NODE)
    edges = Part(EDGE)
    win = Part(GOAL_TERM)
    lose = Part(GOAL_TERM)
    placements = Part(PLACEMENT)

    visited_nodes = Part(np.bool)
    visited_edges = Part(np.bool)
    rows = Part(np.int64, 2)  # [entity, y]: bit x is set where it has an instance
    cells = Part(CELL)
    order = Part(np.uint16)  # the slots in use, oldest first, and then the free ones
    oldest = Part(np.int16, 2)  # [entity, cell]: the slot of its oldest instance there, or NOBODY
    events = Part(EVENT)
