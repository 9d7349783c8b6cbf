"""One function for each action."""

from fortress.engine.kernel.board import create, remove, shift
from fortress.engine.kernel.cells import x_of, y_of
from fortress.engine.kernel.jit import inlined
from fortress.engine.kernel.layout import (
    AUTOPILOT,
    EAST,
    KEYS,
    NOBODY,
    NORTH,
    SKIP,
    SOUTH,
    WEST,
    Action,
    Event,
    Record,
    World,
)
from fortress.engine.kernel.senses import distance, is_oldest_in_cell, is_open, nearest
from fortress.engine.kernel.stream import below

_DIRECTIONS = (SOUTH, NORTH, EAST, WEST)


@inlined
def act(world: World, me: Record) -> None:
    node = world.program.nodes[me.node]
    match node.action:
        case Action.IDLE:
            pass
        case Action.MOVE:
            _move(world, me, node)
        case Action.MOVE_WALL:
            _move_wall(world, me, node)
        case Action.PUSH:
            _push(world, me, node)
        case Action.CHASE:
            _chase(world, me, node.target)
        case Action.FLEE:
            _flee(world, me, node.target)
        case Action.TAKE:
            _take(world, me, node.target)
        case Action.CLONE:
            _add(world, me, me.entity, Event.CLONED)
        case Action.ADD:
            _add(world, me, node.target, Event.ADDED)
        case Action.TRANSFORM:
            _transform(world, me, node.target)
        case Action.DIE:
            _die(world, me)


@inlined
def _move(world: World, me: Record, node: Record) -> None:
    direction = _direction(world, me, node)
    if direction != SKIP:
        _step(world, me, direction, Event.MOVED, NOBODY)


@inlined
def _move_wall(world: World, me: Record, node: Record) -> None:
    direction = _direction(world, me, node)
    if direction == SKIP:
        return
    slot = world.oldest[node.target, me.cell + direction]
    classic = world.program.settings.classic
    if slot != NOBODY and (not classic or is_oldest_in_cell(world, world.instances[slot])):
        _emit(world, me, Event.BLOCKED, world.instances[slot].id)
    else:
        _step(world, me, direction, Event.MOVED, NOBODY)


@inlined
def _push(world: World, me: Record, node: Record) -> None:
    classic = world.program.settings.classic
    closest = nearest(world, me, node.target) if classic else NOBODY
    if classic and closest == NOBODY and not node.played:
        return
    direction = _direction(world, me, node)
    if direction == SKIP:
        return
    ahead = me.cell + direction
    slot = world.oldest[node.target, ahead]
    if slot == NOBODY or (classic and slot != closest):
        _step(world, me, direction, Event.MOVED, NOBODY)
        return
    other_solids = world.cells[ahead].blockers - world.program.entities[node.target].solid
    if other_solids == 0 and is_open(world, ahead + direction):
        pushed = world.instances[slot]
        shift(world, pushed, direction)
        _step(world, me, direction, Event.PUSHED, pushed.id)


@inlined
def _chase(world: World, me: Record, target: int) -> None:
    slot = nearest(world, me, target)
    if slot == NOBODY or world.instances[slot].cell == me.cell:
        return
    quarry = world.instances[slot]
    dx = x_of(quarry.cell) - x_of(me.cell)
    dy = y_of(quarry.cell) - y_of(me.cell)
    choice = below(world, (dx != 0) + (dy != 0))
    horizontal, vertical = EAST if dx > 0 else WEST, SOUTH if dy > 0 else NORTH
    direction = horizontal if dx != 0 and choice == 0 else vertical
    _step(world, me, direction, Event.CHASED, quarry.id)


@inlined
def _flee(world: World, me: Record, target: int) -> None:
    slot = nearest(world, me, target)
    if slot == NOBODY:
        return
    threat = world.instances[slot]
    escapes = 0
    for direction in _DIRECTIONS:
        escapes += is_escape(world, me, threat, direction)
    if escapes == 0:
        return
    choice = below(world, escapes)
    for direction in _DIRECTIONS:
        choice -= is_escape(world, me, threat, direction)
        if choice < 0:
            _step(world, me, direction, Event.FLED, threat.id)
            return


@inlined
def is_escape(world: World, me: Record, threat: Record, direction: int) -> bool:
    cell = me.cell + direction
    return is_open(world, cell) and distance(cell, threat.cell) > distance(me.cell, threat.cell)


@inlined
def _take(world: World, me: Record, target: int) -> None:
    slot = nearest(world, me, target)
    if slot != NOBODY:
        remove(world, world.instances[slot])
        _emit(world, me, Event.TOOK, world.instances[slot].id)


@inlined
def _add(world: World, me: Record, entity: int, event: Event) -> None:
    cell = me.cell + _random_direction(world)
    if world.cells[cell].crowd == 0:
        _emit(world, me, event, create(world, entity, cell).id)


@inlined
def _transform(world: World, me: Record, entity: int) -> None:
    remove(world, me)
    _emit(world, me, Event.TRANSFORMED, create(world, entity, me.cell).id)


@inlined
def _die(world: World, me: Record) -> None:
    if world.program.settings.classic:
        remove(world, me)
    else:
        me.dying = True
        world.run.departures += 1
    _emit(world, me, Event.DIED, NOBODY)


@inlined
def _random_direction(world: World) -> int:
    return _DIRECTIONS[below(world, len(_DIRECTIONS))]


@inlined
def _direction(world: World, me: Record, node: Record) -> int:
    """A random direction or, at a play_ node, the key, which may be SKIP."""
    if not node.played:
        return _random_direction(world)
    key = int(world.keys[me.entity])
    return KEYS[below(world, len(KEYS))] if key == AUTOPILOT else key


@inlined
def _step(world: World, me: Record, direction: int, event: Event, target_id: int) -> None:
    if is_open(world, me.cell + direction):
        shift(world, me, direction)
        _emit(world, me, event, target_id)


@inlined
def _emit(world: World, me: Record, kind: Event, target_id: int) -> None:
    event = world.events[world.run.events]
    event.kind, event.actor, event.cell, event.target = kind.value, me.id, me.cell, target_id
    world.run.events += 1
