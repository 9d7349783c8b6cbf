"""The arrays that the stepper works on."""

from collections.abc import Mapping
from enum import IntEnum, auto

import numpy as np

from fortress.compiling.blocks import Block, Part
from fortress.compiling.records import record
from fortress.model.vocabulary import ACTIONS, CONDITIONS, GOALS, LIMITS, VALUES, Word

# A cell is y * STRIDE + x, so that a row of the map fits the bits of one integer.
STRIDE = 64


class Place(IntEnum):
    """The vocabulary's, in capitals. The first four are directions, in the order drawn from."""

    DOWN = 0
    UP = auto()
    RIGHT = auto()
    LEFT = auto()
    NONE = auto()  # as a direction, there is none; as a place, none was written
    AHEAD = auto()
    BEHIND = auto()
    KEY = auto()
    UP_LEFT = auto()
    UP_RIGHT = auto()
    DOWN_LEFT = auto()
    DOWN_RIGHT = auto()
    HERE = auto()
    TO = auto()
    ANYWHERE = auto()
    AROUND = auto()
    ACTION = auto()
    ANY = auto()


DOWN, UP, RIGHT, LEFT, NO_DIRECTION = range(5)
DIRECTIONS = 4
# Arrays, since numba indexes a tuple by a jump, which a random index makes slow.
KEY_DIRECTIONS = np.array([UP, DOWN, LEFT, RIGHT, NO_DIRECTION, NO_DIRECTION])  # by the key's code
# By place: what leads from a cell to that neighbour.
OFFSETS = np.array(
    [STRIDE, -STRIDE, 1, -1, 0, 0, 0, 0, -STRIDE - 1, 1 - STRIDE, STRIDE - 1, STRIDE + 1]
)

# The bits of an instance's `fate`. With any of them, it tries nothing more.
REMOVED, DYING, BECOMING = 1, 2, 4
# What `finds` looks for.
AN_INSTANCE, A_WALL, AN_EMPTY_CELL = range(3)
# The bits of a comparison's `mode`: it holds if the first value is so.
LESS, EQUAL, GREATER = 1, 2, 4
# Two places in the code that hold no instruction.
STOP, TO_EDGES = 0, 1
BY_LAST_EDGE = -2  # as a `cause`


def function_name(name: str, word: Word) -> str:
    return word.does or getattr(word, "plays", None) or name.lower()


def _functions(words: Mapping[str, Word]) -> list[str]:
    return list(dict.fromkeys(function_name(name, word) for name, word in words.items()))


# An `op` is the place here of the function that does it.
ACTION_FUNCTIONS = _functions(ACTIONS)
CONDITION_FUNCTIONS = _functions(CONDITIONS)
GOAL_FUNCTIONS = _functions(GOALS)
VALUE_FUNCTIONS = ["literal", "own_number", *_functions(VALUES)]

SETTINGS = record(
    classic="?",
    wrap="?",
    shuffled="?",
    any_alert="?",
    has_long_turns="?",  # so that the time is checked between them, and not just between ticks
    turn_cost="i4",  # at most, in units of fuel
    width="i4",
    height="i4",
    cap="i4",
    inactive_limit="i4",
    level="i4",
    autopilot_keys="i4",  # how many of the keys it draws from
)
# A number that indexes a table is unsigned where it can be, or numba checks it for being negative.
ENTITY = record(
    first_node="u4",
    first_number="u2",  # in `declarations`
    numbers="i1",
    field="i1",  # its row of `fields`, or NOBODY if nothing seeks it
    solid="?",
    alert="?",
)
# Nodes and edges are numbered across all entities. `start`, `react` and `edges` lead into the code:
# to a whole turn, to the whenever rules and then the edges, and to the edges alone. Nothing can
# happen at a node before a stay of `wakes_at`, unless it `feels` and another shares the cell.
NODE = record(start="u4", react="u4", edges="u4", wakes_at="i4", feels="?", listens="?")
EDGE = record(destination="u4", contact="i4")  # the entity that it asks to touch, or NOBODY
# An action, a part of a condition, or a part of a goal.
INSTRUCTION = record(
    # Its two values. Each is a literal or, with its `is_code`, where it starts in `operations`.
    a="i4",
    b="i4",
    otherwise="u4",  # where to go if a part fails
    onward="u4",  # where to go after the last of a list or a rule
    edge="i2",  # the one that is followed once this part has held, or NOBODY
    op="u1",
    target="u1",  # an entity
    toward="u1",  # the entity of "to c", or the second of a goal's
    place="u1",
    mode="i1",  # what its function needs besides
    cause="i1",  # the entity whose touch led to this action, NOBODY or BY_LAST_EDGE
    a_is_code="?",
    b_is_code="?",
    is_action="?",
    after_removal="?",
    negated="?",
    is_last="?",
)
# Values are postfix. `takes` says what an operation does with the stack.
PUSHES, TAKES_ONE, TAKES_TWO, TAKES_ONE_AND_ARGUMENT = range(4)
OPERATION = record(argument="i4", op="u1", target="u1", takes="u1", is_last="?")
# A world number, or an entity's own. `name` is the same wherever the name is.
DECLARATION = record(a="i4", least="i4", most="i4", name="u2", a_is_code="?")
PLACEMENT = record(entity="u1", facing="u1", cell="u2")
SCATTER = record(a="i4", entity="u1", a_is_code="?", rest="?")
# `blockers` counts a wall and each solid instance; `crowd` a wall and each instance.
CELL = record(blockers="i2", crowd="i2")

RUN = record(
    stream="u8",
    tick="i8",
    turns="i8",
    next_id="i8",
    last_event_tick="i8",
    fuel="i8",  # the work that is left until the time is checked
    listed="i4",  # how much of `order` is in use
    status="i4",
    # These are of the present tick.
    events="u4",
    said="u4",  # how much of `said` is in use
    any_fate="?",  # since the world last settled
    any_removed="?",
    any_change="?",  # an event, or a number's
    won="?",
    lost="?",
    interrupted="?",  # it was begun and never finished
)
INSTANCE = record(
    id="i8",
    age="i8",
    stay="i8",
    node="u4",
    last_edge="i2",
    cell="u2",
    slot="i2",
    younger="i2",  # the slot of the next oldest instance of this entity in this cell
    entity="u1",
    facing="u1",
    key="u1",
    fate="u1",
    becomes="u1",  # an entity
    cause="i1",  # the entity at whose touch it met its fate, or NOBODY
)
# `actor` and `target` are slots, which no other instance takes before the next tick. An event with
# no target has NOBODY. `text` counts the program's texts, and `said` is where its values start.
EVENT = record(
    text="u4",
    said="u4",
    actor="u2",
    target="i2",
    cell="u2",
    actor_entity="u1",
    target_entity="u1",
    kind="u1",
)


class RunState(Block):
    """One run: its program's tables, and all that changes. Instances keep their slot for life."""

    settings = Part(SETTINGS, 0)
    run = Part(RUN, 0)

    entities = Part(ENTITY, most=LIMITS.entities)
    population = Part(np.int32, most=LIMITS.entities)
    first_population = Part(np.int32, most=LIMITS.entities)  # at tick 0
    slot_sums = Part(np.int32, most=LIMITS.entities)  # so that a lone instance needs no search
    stacked = Part(np.int32, most=LIMITS.entities)  # how many share a cell with an older one
    keys = Part(np.uint8, most=LIMITS.entities)  # the code of each entity's key for this tick
    starts = Part(np.int32, most=LIMITS.world_numbers)
    numbers = Part(np.int32, most=LIMITS.world_numbers)
    stack = Part(np.int32, most=LIMITS.operands + 1)
    inherited = Part(np.int32, most=LIMITS.own_numbers)
    instances = Part(INSTANCE)  # [slot]

    nodes = Part(NODE)
    edges = Part(EDGE)
    code = Part(INSTRUCTION)
    operations = Part(OPERATION)
    declarations = Part(DECLARATION)  # the world's, and then each entity's
    win = Part(INSTRUCTION)
    lose = Part(INSTRUCTION)
    placements = Part(PLACEMENT)
    scatter = Part(SCATTER)
    floor = Part(np.int64)  # [y]: bit x is set where there is no wall
    beyond = Part(np.uint16)  # [cell]: if the map wraps, the cell that a step to here comes to

    visited_nodes = Part(np.bool)
    visited_edges = Part(np.bool)
    rows = Part(np.int64, 2)  # [entity, y]: bit x is set where it has an instance
    free_rows = Part(np.int64)  # [y]: the cells that `anywhere` draws from
    cells = Part(CELL)
    order = Part(np.uint16)  # the slots in use, oldest first, and then the free ones
    shuffled = Part(np.uint16)  # this tick's slots, if turns are shuffled
    own = Part(np.int32, 2)  # [slot, number]
    oldest = Part(np.int16, 2)  # [entity, cell]: the slot of its oldest instance there, or NOBODY
    fields = Part(np.int16, 2)  # [field, cell]: the steps to the nearest of an entity, or NOBODY
    field_rows = Part(
        np.int64, 2
    )  # [field]: the rows of goals and of open cells that it was made for
    queue = Part(np.uint16)  # of cells, while a field is made
    said = Part(np.int32)
    events = Part(EVENT)
