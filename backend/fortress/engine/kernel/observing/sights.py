"""What a player sees: how near each entity is, and which keys lead toward it or away."""

from fortress.compiling.jit import entry_point, inlined
from fortress.compiling.records import NOBODY, Record, Table, record
from fortress.engine.kernel.actions import escapes_from
from fortress.engine.kernel.cells import distance, gaps
from fortress.engine.kernel.fields import best_directions
from fortress.engine.kernel.layout import (
    DIRECTIONS,
    DOWN,
    KEY_DIRECTIONS,
    LEFT,
    RIGHT,
    STRIDE,
    UP,
    RunState,
)
from fortress.engine.kernel.senses import is_within, nearest

# Of one entity: the least reach at which it is within, and a bit for each key to chase, flee or
# seek it. There is a `way` only to one that some rule seeks.
SIGHT = record(reach="i1", toward="u1", away="u1", way="u1")


@entry_point
def look(state: RunState, entity: int, farthest: int, sights: Table) -> int:
    """Through the eyes of the entity's oldest instance that takes the key. Its slot, or NOBODY."""
    for position in range(state.run.listed):
        me = state.instances[state.order[position]]
        if me.entity == entity and state.nodes[me.node].listens:
            for other in range(len(sights)):
                _look_at(state, me, other, farthest, sights[other])
            return int(me.slot)
    return NOBODY


@inlined
def _look_at(state: RunState, me: Record, other: int, farthest: int, sight: Record) -> None:
    sight.reach = sight.toward = sight.away = sight.way = 0
    while sight.reach <= farthest and not is_within(state, me, other, sight.reach):
        sight.reach += 1
    slot = nearest(state, me, other)
    if slot == NOBODY:
        return
    it = state.instances[slot]
    sight.toward = _keys_toward(state, me, it)
    if it.cell == me.cell:
        # A chaser waits a turn for what it has reached to go. A player may head for the next.
        sight.way = sight.toward = _keys_toward(state, me, _nearest_elsewhere(state, me, it))
    elif state.entities[other].field != NOBODY:
        sight.way = _as_keys(best_directions(state, me, other))
    sight.away = _as_keys(escapes_from(state, me, it.cell))


@inlined
def _keys_toward(state: RunState, me: Record, it: Record) -> int:
    dx, dy = gaps(state, me.cell, it.cell)
    return _as_keys((dx > 0) << RIGHT | (dx < 0) << LEFT | (dy > 0) << DOWN | (dy < 0) << UP)


@inlined
def _as_keys(directions: int) -> int:
    """From a bit for each direction, to a bit for each key's code."""
    keys = 0
    for key in range(DIRECTIONS):
        keys |= (directions >> KEY_DIRECTIONS[key] & 1) << key
    return keys


@inlined
def _nearest_elsewhere(state: RunState, me: Record, underfoot: Record) -> Record:
    """Of the same entity, or else that very one."""
    found = underfoot
    least = 2 * STRIDE
    for position in range(state.run.listed):
        it = state.instances[state.order[position]]
        if it.entity == underfoot.entity and 0 < distance(state, me.cell, it.cell) < least:
            found = it
            least = distance(state, me.cell, it.cell)
    return found
