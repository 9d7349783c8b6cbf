"""One function for each action, named after its keyword."""

from fortress.compiling.jit import dispatching, inlined, trailing_zeros
from fortress.compiling.records import NOBODY, Record
from fortress.compiling.stream import below
from fortress.engine.codes import AUTOPILOT, EventCode
from fortress.engine.kernel.board import create, remove, shift
from fortress.engine.kernel.cells import x_of, y_of
from fortress.engine.kernel.layout import (
    ACTION_NAMES,
    DIRECTIONS,
    EAST,
    KEY_DIRECTIONS,
    NORTH,
    NOWHERE,
    SOUTH,
    WEST,
    RunState,
)
from fortress.engine.kernel.senses import distance, is_oldest_in_cell, is_open, nearest


@inlined
def act(state: RunState, me: Record) -> None:
    node = state.nodes[me.node]
    # Many instances only wait, and a plain branch passes them faster than the dispatch does.
    if not node.inert:
        _dispatch(node.action, state, me, node)


@inlined
def _idle(state: RunState, me: Record, node: Record) -> None:
    pass


@inlined
def _move(state: RunState, me: Record, node: Record) -> None:
    direction = _direction(state, me, node)
    if direction != NOWHERE:
        _step(state, me, direction, EventCode.MOVED, NOBODY)


@inlined
def _move_wall(state: RunState, me: Record, node: Record) -> None:
    direction = _direction(state, me, node)
    if direction == NOWHERE:
        return
    slot = state.oldest[node.target, me.cell + direction]
    classic = state.settings.classic
    if slot != NOBODY and (not classic or is_oldest_in_cell(state, state.instances[slot])):
        _emit(state, me, EventCode.BLOCKED, slot)
    else:
        _step(state, me, direction, EventCode.MOVED, NOBODY)


@inlined
def _push(state: RunState, me: Record, node: Record) -> None:
    classic = state.settings.classic
    closest = nearest(state, me, node.target) if classic else NOBODY
    if classic and closest == NOBODY and not node.listens:
        return
    direction = _direction(state, me, node)
    if direction == NOWHERE:
        return
    ahead = me.cell + direction
    slot = state.oldest[node.target, ahead]
    if slot == NOBODY or (classic and slot != closest):
        _step(state, me, direction, EventCode.MOVED, NOBODY)
        return
    other_solids = state.cells[ahead].blockers - state.entities[node.target].solid
    if other_solids == 0 and is_open(state, ahead + direction):
        pushed = state.instances[slot]
        shift(state, pushed, direction)
        _step(state, me, direction, EventCode.PUSHED, slot)


@inlined
def _chase(state: RunState, me: Record, node: Record) -> None:
    slot = nearest(state, me, node.target)
    if slot == NOBODY or state.instances[slot].cell == me.cell:
        return
    quarry = state.instances[slot]
    dx = x_of(quarry.cell) - x_of(me.cell)
    dy = y_of(quarry.cell) - y_of(me.cell)
    choice = below(state.run, (dx != 0) + (dy != 0))
    horizontal = EAST if dx > 0 else WEST
    vertical = SOUTH if dy > 0 else NORTH
    direction = horizontal if dx != 0 and choice == 0 else vertical
    _step(state, me, direction, EventCode.CHASED, slot)


@inlined
def _flee(state: RunState, me: Record, node: Record) -> None:
    slot = nearest(state, me, node.target)
    if slot == NOBODY:
        return
    threat = state.instances[slot]
    escapes = count = 0  # a bit for each direction that leads away, and how many do
    for number in range(len(DIRECTIONS)):
        leads_away = is_escape(state, me, threat, DIRECTIONS[number])
        escapes |= leads_away << number
        count += leads_away
    if count == 0:
        return
    for _ in range(below(state.run, count)):
        escapes &= escapes - 1
    _step(state, me, DIRECTIONS[trailing_zeros(escapes)], EventCode.FLED, slot)


@inlined
def is_escape(state: RunState, me: Record, threat: Record, direction: int) -> bool:
    cell = me.cell + direction
    # Both are worked out, since a branch on the first would often be mispredicted.
    return is_open(state, cell) & (distance(cell, threat.cell) > distance(me.cell, threat.cell))


@inlined
def _take(state: RunState, me: Record, node: Record) -> None:
    slot = nearest(state, me, node.target)
    if slot != NOBODY:
        remove(state, state.instances[slot])
        _emit(state, me, EventCode.TOOK, slot)


@inlined
def _clone(state: RunState, me: Record, node: Record) -> None:
    _create_beside(state, me, me.entity, EventCode.CLONED)


@inlined
def _add(state: RunState, me: Record, node: Record) -> None:
    _create_beside(state, me, node.target, EventCode.ADDED)


@inlined
def _transform(state: RunState, me: Record, node: Record) -> None:
    remove(state, me)
    _emit(state, me, EventCode.TRANSFORMED, create(state, node.target, me.cell).slot)


@inlined
def _die(state: RunState, me: Record, node: Record) -> None:
    if state.settings.classic:
        remove(state, me)
    else:
        me.dying = True
        state.run.departures += 1
    _emit(state, me, EventCode.DIED, NOBODY)


@inlined
def _create_beside(state: RunState, me: Record, entity: int, event: EventCode) -> None:
    cell = me.cell + _random_direction(state)
    if state.cells[cell].crowd == 0:
        _emit(state, me, event, create(state, entity, cell).slot)


@inlined
def _random_direction(state: RunState) -> int:
    return int(DIRECTIONS[below(state.run, len(DIRECTIONS))])


@inlined
def _direction(state: RunState, me: Record, node: Record) -> int:
    """A random direction or, at a play_ node, the key's, which may be NOWHERE."""
    if not node.listens:
        return _random_direction(state)
    key = int(state.keys[me.entity])
    if key == AUTOPILOT:
        key = below(state.run, len(KEY_DIRECTIONS))
    return int(KEY_DIRECTIONS[key])


@inlined
def _step(state: RunState, me: Record, direction: int, event: EventCode, target: int) -> None:
    if is_open(state, me.cell + direction):
        shift(state, me, direction)
        _emit(state, me, event, target)


@inlined
def _emit(state: RunState, me: Record, kind: EventCode, target: int) -> None:
    """`target` is a slot, or NOBODY."""
    event = state.events[state.run.events]
    state.run.events += 1
    event.kind, event.cell = kind.value, me.cell
    event.actor, event.actor_entity = me.slot, me.entity
    event.target = target
    event.target_entity = me.entity if target == NOBODY else state.instances[target].entity


_dispatch = dispatching([globals()[f"_{name}"] for name in ACTION_NAMES])
