"""One function for each action, named as in the vocabulary."""

import numpy as np

from fortress.compiling.jit import (
    compiled,
    count_bits,
    dispatching,
    inlined,
    trailing_zeros,
)
from fortress.compiling.records import NOBODY, Record
from fortress.compiling.stream import below
from fortress.engine.codes import EventCode
from fortress.engine.kernel.births import bear, held
from fortress.engine.kernel.board import remove, shift
from fortress.engine.kernel.cells import distance, gaps, is_open, is_wall, neighbour
from fortress.engine.kernel.events import emit
from fortress.engine.kernel.fields import best_directions
from fortress.engine.kernel.layout import (
    ACTION_FUNCTIONS,
    BECOMING,
    BY_LAST_EDGE,
    DIRECTIONS,
    DOWN,
    DYING,
    LEFT,
    NO_DIRECTION,
    RIGHT,
    UP,
    Place,
    RunState,
)
from fortress.engine.kernel.places import direction_of, locate
from fortress.engine.kernel.senses import count_others, is_oldest_in_cell, nearest, oldest_other
from fortress.engine.kernel.values import evaluate, first_value

_TO_THE_LEFT = np.array([RIGHT, LEFT, UP, DOWN])  # by facing


@inlined
def _idle(state: RunState, me: Record, step: Record) -> None:
    pass


@inlined
def _move(state: RunState, me: Record, step: Record) -> None:
    cell, direction = locate(state, me, step)
    if direction != NO_DIRECTION:
        me.facing = direction
    if cell != NOBODY and cell != me.cell and is_open(state, cell):
        shift(state, me, cell)
        emit(state, me, EventCode.MOVED, NOBODY)


@inlined
def _move_wall(state: RunState, me: Record, step: Record) -> None:
    direction = direction_of(state, me, step.place)
    if direction == NO_DIRECTION:
        return
    slot = state.oldest[step.target, neighbour(state, me.cell, direction)]
    if slot != NOBODY and (
        not state.settings.classic or is_oldest_in_cell(state, state.instances[slot])
    ):
        me.facing = direction
        emit(state, me, EventCode.BLOCKED, slot)
    else:
        _walk(state, me, direction, EventCode.MOVED, NOBODY)


@inlined
def _push(state: RunState, me: Record, step: Record) -> None:
    classic = state.settings.classic
    if classic and count_others(state, me, step.target) == 0 and step.place == Place.NONE:
        return
    direction = direction_of(state, me, step.place)
    if direction == NO_DIRECTION:
        return
    ahead = neighbour(state, me.cell, direction)
    slot = state.oldest[step.target, ahead]
    if slot == NOBODY or (classic and slot != nearest(state, me, step.target)):
        _walk(state, me, direction, EventCode.MOVED, NOBODY)
        return
    me.facing = direction
    further = neighbour(state, ahead, direction)
    other_solids = state.cells[ahead].blockers - state.entities[step.target].solid
    if other_solids == 0 and is_open(state, further):
        state.instances[slot].facing = direction
        shift(state, state.instances[slot], further)
        _walk(state, me, direction, EventCode.PUSHED, slot)


@inlined
def _chase(state: RunState, me: Record, step: Record) -> None:
    slot = nearest(state, me, step.target)
    if slot == NOBODY or state.instances[slot].cell == me.cell:
        return
    dx, dy = gaps(state, me.cell, state.instances[slot].cell)
    choice = below(state.run, (dx != 0) + (dy != 0))
    _walk(state, me, _along(dx, dy, (dx != 0) & (choice == 0)), EventCode.CHASED, slot)


@compiled
def _flee(state: RunState, me: Record, step: Record) -> None:
    slot = nearest(state, me, step.target)
    if slot == NOBODY:
        return
    escapes = escapes_from(state, me, state.instances[slot].cell)
    if escapes:
        _walk(state, me, _draw_direction(state, escapes), EventCode.FLED, slot)


@compiled
def _seek(state: RunState, me: Record, step: Record) -> None:
    if oldest_other(state, me, step.target, me.cell) == NOBODY:
        ways = best_directions(state, me, step.target)
        if ways:
            me.facing = _draw_direction(state, ways)
            cell = neighbour(state, me.cell, me.facing)
            if is_open(state, cell):
                shift(state, me, cell)
                # It heads for no one instance, but a tally can count whose kind it follows.
                emit(state, me, EventCode.MOVED, NOBODY).target_entity = step.target


@compiled
def _face(state: RunState, me: Record, step: Record) -> None:
    if step.place != Place.TO:
        direction = direction_of(state, me, step.place)
        if direction != NO_DIRECTION:
            me.facing = direction
        return
    slot = nearest(state, me, step.toward)
    if slot != NOBODY and state.instances[slot].cell != me.cell:
        dx, dy = gaps(state, me.cell, state.instances[slot].cell)
        me.facing = _along(dx, dy, abs(dx) >= abs(dy))


@inlined
def _turn(state: RunState, me: Record, step: Record) -> None:
    if step.place != Place.AROUND:
        me.facing = _TO_THE_LEFT[me.facing]
    if step.place != Place.LEFT:
        me.facing ^= 1


@inlined
def _take(state: RunState, me: Record, step: Record) -> None:
    if step.place == Place.NONE:
        slot = nearest(state, me, step.target)
    else:
        cell, _ = locate(state, me, step)
        slot = NOBODY if cell == NOBODY else oldest_other(state, me, step.target, cell)
    if slot != NOBODY:
        remove(state, state.instances[slot])
        emit(state, me, EventCode.TOOK, slot)


@inlined
def _clone(state: RunState, me: Record, step: Record) -> None:
    _create_at_place(state, me, step, me.entity, EventCode.CLONED)


@inlined
def _add(state: RunState, me: Record, step: Record) -> None:
    _create_at_place(state, me, step, step.target, EventCode.ADDED)


@inlined
def _transform(state: RunState, me: Record, step: Record) -> None:
    _note_the_cause(state, me, step)
    remove(state, me)
    emit(state, me, EventCode.TRANSFORMED, bear(state, me.slot, step.target, me.cell, me.facing))


@inlined
def _die(state: RunState, me: Record, step: Record) -> None:
    _note_the_cause(state, me, step)
    if state.settings.classic:
        remove(state, me)
    else:
        me.fate |= DYING
        state.run.any_fate = True
    emit(state, me, EventCode.DIED, NOBODY)


@inlined
def _become(state: RunState, me: Record, step: Record) -> None:
    _note_the_cause(state, me, step)
    me.fate |= BECOMING
    me.becomes = step.target
    state.run.any_fate = True
    emit(state, me, EventCode.BECAME, NOBODY).target_entity = step.target


@inlined
def _set(state: RunState, me: Record, step: Record) -> None:
    _assign(state, me, step, False)


@inlined
def _change(state: RunState, me: Record, step: Record) -> None:
    _assign(state, me, step, True)


@compiled
def _say(state: RunState, me: Record, step: Record) -> None:
    """`b` is the text. The `mode` operations from `a` each give the value of one of its names."""
    listed = state.run.events
    event = emit(state, me, EventCode.SAID, NOBODY)
    event.text, event.said = step.b, state.run.said
    if state.run.events > listed:
        for number in range(step.mode):
            state.said[state.run.said] = evaluate(state, me, step.a + number)
            state.run.said += 1


@inlined
def _sound(state: RunState, me: Record, step: Record) -> None:
    emit(state, me, EventCode.SOUNDED, NOBODY).text = step.b


@inlined
def _win(state: RunState, me: Record, step: Record) -> None:
    state.run.won = True


@inlined
def _lose(state: RunState, me: Record, step: Record) -> None:
    state.run.lost = True


@inlined
def escapes_from(state: RunState, me: Record, threat: int) -> int:
    """A bit for each direction that leads to an open cell further from the threat's."""
    away = distance(state, me.cell, threat)
    escapes = 0
    for direction in range(DIRECTIONS):
        cell = neighbour(state, me.cell, direction)
        # Both are worked out, since a branch on the first would often be mispredicted.
        escapes |= (is_open(state, cell) & (distance(state, cell, threat) > away)) << direction
    return escapes


@inlined
def _draw_direction(state: RunState, directions: int) -> int:
    for _ in range(below(state.run, count_bits(directions))):
        directions &= directions - 1
    return trailing_zeros(directions)


@inlined
def _along(dx: int, dy: int, horizontally: bool) -> int:
    sideways = RIGHT if dx > 0 else LEFT
    vertical = DOWN if dy > 0 else UP
    return sideways if horizontally else vertical


@inlined
def _walk(state: RunState, me: Record, direction: int, event: EventCode, target: int) -> None:
    me.facing = direction
    cell = neighbour(state, me.cell, direction)
    if is_open(state, cell):
        shift(state, me, cell)
        emit(state, me, event, target)


@compiled
def _create_at_place(
    state: RunState, me: Record, step: Record, entity: int, event: EventCode
) -> None:
    cell, direction = locate(state, me, step)
    if cell == NOBODY or state.run.listed >= 2 * state.settings.cap:
        return
    if step.place == Place.NONE:
        has_room = state.cells[cell].crowd == 0
    elif state.entities[entity].solid:
        has_room = state.cells[cell].blockers == (
            cell == me.cell and state.entities[me.entity].solid
        )
    else:
        has_room = not is_wall(state, cell)
    if has_room:
        facing = me.facing if direction == NO_DIRECTION else direction
        emit(state, me, event, bear(state, me.slot, entity, cell, facing))


@inlined
def _assign(state: RunState, me: Record, step: Record, adds: bool) -> None:
    """`b` is the number's declaration. `mode` is 0 for the world's, or else 1 + its own place."""
    value = first_value(state, me, step)
    old = state.own[me.slot, step.mode - 1] if step.mode else state.numbers[step.b]
    new = held(old + value if adds else value, state.declarations[step.b])
    state.run.any_change |= new != old
    if step.mode:
        state.own[me.slot, step.mode - 1] = new
    else:
        state.numbers[step.b] = new


@inlined
def _note_the_cause(state: RunState, me: Record, step: Record) -> None:
    me.cause = step.cause
    if step.cause == BY_LAST_EDGE:
        me.cause = NOBODY if me.last_edge == NOBODY else state.edges[me.last_edge].contact


act = dispatching([globals()[f"_{name}"] for name in ACTION_FUNCTIONS])
