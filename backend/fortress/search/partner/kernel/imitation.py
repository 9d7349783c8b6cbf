"""What a player saw, and how a machine of modes would have played it."""

from fortress.engine.kernel.actions import is_escape
from fortress.engine.kernel.cells import x_of, y_of
from fortress.engine.kernel.jit import entry_point, inlined
from fortress.engine.kernel.layout import (
    EAST,
    KEYS,
    NOBODY,
    NORTH,
    SOUTH,
    STRIDE,
    WEST,
    Record,
    Table,
    World,
    record,
)
from fortress.engine.kernel.senses import distance, is_within, nearest

# Of one entity: the least reach at which it is within, and a bit for each key to chase or flee it.
SIGHT = record(reach="i1", toward="u1", away="u1")


@entry_point
def look(world: World, entity: int, farthest: int, sights: Table) -> int:
    """Through the eyes of the entity's oldest instance that takes the key. Its slot, or NOBODY."""
    for position in range(world.run.listed):
        me = world.instances[world.order[position]]
        if me.entity == entity and world.program.nodes[me.node].played:
            for other in range(len(sights)):
                _look_at(world, me, other, farthest, sights[other])
            return int(me.slot)
    return NOBODY


@entry_point
def imitate(holds: Table, afresh: Table, rules: Table, scores: Table, deeds: Table) -> int:
    """The sum of its deeds' scores. `holds` is [move, test], and `scores` is [move, deed]."""
    total = mode = 0
    for move in range(len(scores)):
        if afresh[move]:
            mode = 0
        else:
            for rule in range(0, len(rules), 3):
                if rules[rule] == mode and holds[move, rules[rule + 2]]:
                    mode = rules[rule + 1]
                    break
        total += scores[move, deeds[mode]]
    return total


@inlined
def _look_at(world: World, me: Record, other: int, farthest: int, sight: Record) -> None:
    sight.reach = sight.toward = sight.away = 0
    while sight.reach <= farthest and not is_within(world, me, other, sight.reach):
        sight.reach += 1
    slot = nearest(world, me, other)
    if slot == NOBODY:
        return
    it = world.instances[slot]
    sight.toward = _keys_toward(me, it)
    if it.cell == me.cell:
        # A chaser waits a turn for what it has reached to go. A player may head for the next.
        sight.toward = _keys_toward(me, _nearest_elsewhere(world, me, it))
    for key in range(len(KEYS) - 1):
        sight.away |= is_escape(world, me, it, KEYS[key]) << key


@inlined
def _keys_toward(me: Record, it: Record) -> int:
    dx, dy, keys = x_of(it.cell) - x_of(me.cell), y_of(it.cell) - y_of(me.cell), 0
    for key in range(len(KEYS) - 1):
        step = KEYS[key]
        sideways = (step == EAST and dx > 0) or (step == WEST and dx < 0)
        keys |= (sideways or (step == SOUTH and dy > 0) or (step == NORTH and dy < 0)) << key
    return keys


@inlined
def _nearest_elsewhere(world: World, me: Record, underfoot: Record) -> Record:
    """Of the same entity, or else that very one."""
    found, least = underfoot, 2 * STRIDE
    for position in range(world.run.listed):
        it = world.instances[world.order[position]]
        if it.entity == underfoot.entity and 0 < distance(me.cell, it.cell) < least:
            found, least = it, distance(me.cell, it.cell)
    return found
