"""One function for each condition, named as in the vocabulary."""

import numpy as np

from fortress.compiling.jit import (
    compiled,
    dispatching,
    inlined,
)
from fortress.compiling.records import NOBODY, Record
from fortress.compiling.stream import below
from fortress.engine.codes import ACTION_KEY, SKIP
from fortress.engine.kernel.cells import is_open, is_wall, neighbour
from fortress.engine.kernel.layout import (
    A_WALL,
    AN_EMPTY_CELL,
    CONDITION_FUNCTIONS,
    KEY_DIRECTIONS,
    Place,
    RunState,
)
from fortress.engine.kernel.places import direction_of, locate
from fortress.engine.kernel.senses import is_next_to, is_within, oldest_other
from fortress.engine.kernel.values import compare, first_value


@inlined
def _touch(state: RunState, me: Record, step: Record) -> bool:
    return oldest_other(state, me, step.target, me.cell) != NOBODY


@inlined
def _nextto(state: RunState, me: Record, step: Record) -> bool:
    return is_next_to(state, me, step.target)


@inlined
def _within(state: RunState, me: Record, step: Record) -> bool:
    reach = first_value(state, me, step)
    return reach >= 0 and is_within(state, me, step.target, reach)


@inlined
def _after(state: RunState, me: Record, step: Record) -> bool:
    return bool(me.stay >= first_value(state, me, step))


@inlined
def _step(state: RunState, me: Record, step: Record) -> bool:
    period = first_value(state, me, step)
    return bool(period > 0 and np.uint64(me.age) % np.uint64(period) == 0)


@inlined
def _chance(state: RunState, me: Record, step: Record) -> bool:
    """So many in `b`."""
    odds = first_value(state, me, step)
    return below(state.run, step.b) < odds


@inlined
def _none(state: RunState, me: Record, step: Record) -> bool:
    return True


@compiled
def _finds(state: RunState, me: Record, step: Record) -> bool:
    cell, _ = locate(state, me, step)
    if cell == NOBODY:
        return False
    if step.mode == A_WALL:
        return is_wall(state, cell)
    if step.mode == AN_EMPTY_CELL:
        return bool(state.cells[cell].crowd == 0)
    return oldest_other(state, me, step.target, cell) != NOBODY


@compiled
def _open(state: RunState, me: Record, step: Record) -> bool:
    cell, _ = locate(state, me, step)
    return cell != NOBODY and is_open(state, cell)


@compiled
def _sees(state: RunState, me: Record, step: Record) -> bool:
    cell, direction = locate(state, me, step)
    while cell != NOBODY and cell != me.cell:
        if state.oldest[step.target, cell] != NOBODY:
            return True
        cell = neighbour(state, cell, direction) if is_open(state, cell) else NOBODY
    return False


@compiled
def _facing(state: RunState, me: Record, step: Record) -> bool:
    return bool(me.facing == direction_of(state, me, step.place))


@compiled
def _key(state: RunState, me: Record, step: Record) -> bool:
    if step.place == Place.ACTION:
        return bool(me.key == ACTION_KEY)
    if step.place == Place.ANY:
        return bool(me.key != SKIP)
    return bool(KEY_DIRECTIONS[me.key] == direction_of(state, me, step.place))


_compare = compare

holds = dispatching([globals()[f"_{name}"] for name in CONDITION_FUNCTIONS])
