"""What an instance can find out about the board."""

from fortress.engine.kernel.cells import x_of, y_of
from fortress.engine.kernel.jit import inlined, leading_zeros, trailing_zeros
from fortress.engine.kernel.layout import NOBODY, STRIDE, Record, World

_FARTHER_THAN_ALL = 2 * STRIDE


@inlined
def needs_key(world: World) -> bool:
    for position in range(world.run.listed):
        if world.program.nodes[world.instances[world.order[position]].node].played:
            return True
    return False


@inlined
def is_open(world: World, cell: int) -> bool:
    return bool(world.cells[cell].blockers == 0)


@inlined
def distance(a: int, b: int) -> int:
    return abs(x_of(a) - x_of(b)) + abs(y_of(a) - y_of(b))


@inlined
def oldest_other(world: World, me: Record, entity: int, cell: int) -> int:
    """The slot of the entity's oldest instance in the cell, other than me, or NOBODY."""
    slot = world.oldest[entity, cell]
    return int(me.younger if slot == me.slot else slot)


@inlined
def is_oldest_in_cell(world: World, instance: Record) -> bool:
    for entity in range(len(world.program.entities)):
        rival = world.oldest[entity, instance.cell]
        if rival != NOBODY and world.instances[rival].id < instance.id:
            return False
    return True


@inlined
def is_within(world: World, me: Record, entity: int, reach: int) -> bool:
    """Whether another instance of the entity is near, as the rule set measures distance."""
    if not _any_other(world, me, entity):
        return False
    x, y = x_of(me.cell), y_of(me.cell)
    settings = world.program.settings
    for row in range(max(y - reach, 1), min(y + reach + 1, settings.height - 1)):
        sideways = reach if settings.classic else reach - abs(row - y)
        left, right = max(x - sideways, 0), min(x + sideways, STRIDE - 2)
        if _others_in_row(world, me, entity, row) & ((2 << right) - (1 << left)):
            return True
    return False


@inlined
def nearest(world: World, me: Record, entity: int) -> int:
    """The slot of the entity's nearest other instance, the oldest on a tie, or NOBODY."""
    if not _any_other(world, me, entity):
        return NOBODY
    y, height = y_of(me.cell), world.program.settings.height
    slot, least = _search_row(world, me, entity, y, NOBODY, _FARTHER_THAN_ALL)
    # Outward from my own row, while a row could still hold a closer one.
    for offset in range(1, max(y, height - 1 - y)):
        if offset > least:
            break
        if y + offset < height and world.rows[entity, y + offset]:
            slot, least = _search_row(world, me, entity, y + offset, slot, least)
        if y - offset > 0 and world.rows[entity, y - offset]:
            slot, least = _search_row(world, me, entity, y - offset, slot, least)
    return slot


@inlined
def _search_row(
    world: World, me: Record, entity: int, row: int, slot: int, least: int
) -> tuple[int, int]:
    x, others = x_of(me.cell), _others_in_row(world, me, entity, row)
    to_the_left, here_or_right = others & ((1 << x) - 1), others >> x
    if to_the_left:
        cell = row * STRIDE + STRIDE - 1 - leading_zeros(to_the_left)
        slot, least = _closer(world, me, entity, cell, slot, least)
    if here_or_right:
        cell = row * STRIDE + x + trailing_zeros(here_or_right)
        slot, least = _closer(world, me, entity, cell, slot, least)
    return slot, least


@inlined
def _closer(
    world: World, me: Record, entity: int, cell: int, slot: int, least: int
) -> tuple[int, int]:
    rival, away = oldest_other(world, me, entity, cell), distance(me.cell, cell)
    if away < least or (away == least and world.instances[rival].id < world.instances[slot].id):
        return rival, away
    return slot, least


@inlined
def _any_other(world: World, me: Record, entity: int) -> bool:
    return bool(world.population[entity] > (entity == me.entity))


@inlined
def _others_in_row(world: World, me: Record, entity: int, row: int) -> int:
    bits = int(world.rows[entity, row])
    if (
        entity == me.entity
        and row == y_of(me.cell)
        and oldest_other(world, me, entity, me.cell) == NOBODY
    ):
        bits &= ~(1 << x_of(me.cell))
    return bits
