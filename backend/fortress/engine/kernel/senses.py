"""What an instance can find out about the board."""

from fortress.compiling.jit import inlined, leading_zeros, trailing_zeros
from fortress.compiling.records import NOBODY, Record
from fortress.engine.kernel.cells import x_of, y_of
from fortress.engine.kernel.layout import (
    STRIDE,
    RunState,
)

_FARTHER_THAN_ALL = 2 * STRIDE


@inlined
def needs_key(state: RunState) -> bool:
    for position in range(state.run.listed):
        if state.nodes[state.instances[state.order[position]].node].listens:
            return True
    return False


@inlined
def is_open(state: RunState, cell: int) -> bool:
    return bool(state.cells[cell].blockers == 0)


@inlined
def distance(a: int, b: int) -> int:
    return abs(x_of(a) - x_of(b)) + abs(y_of(a) - y_of(b))


@inlined
def oldest_other(state: RunState, me: Record, entity: int, cell: int) -> int:
    """The slot of the entity's oldest instance in the cell, other than me, or NOBODY."""
    slot = state.oldest[entity, cell]
    return int(me.younger if slot == me.slot else slot)


@inlined
def is_oldest_in_cell(state: RunState, instance: Record) -> bool:
    for entity in range(len(state.entities)):
        rival = state.oldest[entity, instance.cell]
        if rival != NOBODY and state.instances[rival].id < instance.id:
            return False
    return True


@inlined
def is_within(state: RunState, me: Record, entity: int, reach: int) -> bool:
    """Whether another instance of the entity is near, as the rule set measures distance."""
    if not _any_other(state, me, entity):
        return False
    x, y = x_of(me.cell), y_of(me.cell)
    settings = state.settings
    for row in range(max(y - reach, 1), min(y + reach + 1, settings.height - 1)):
        sideways = reach if settings.classic else reach - abs(row - y)
        left, right = max(x - sideways, 0), min(x + sideways, STRIDE - 2)
        if _others_in_row(state, me, entity, row) & ((2 << right) - (1 << left)):
            return True
    return False


@inlined
def nearest(state: RunState, me: Record, entity: int) -> int:
    """The slot of the entity's nearest other instance, the oldest on a tie, or NOBODY."""
    if not _any_other(state, me, entity):
        return NOBODY
    y, height = y_of(me.cell), state.settings.height
    slot, least = _search_row(state, me, entity, y, NOBODY, _FARTHER_THAN_ALL)
    # Outward from my own row, while a row could still hold a closer one.
    for offset in range(1, max(y, height - 1 - y)):
        if offset > least:
            break
        if y + offset < height and state.rows[entity, y + offset]:
            slot, least = _search_row(state, me, entity, y + offset, slot, least)
        if y - offset > 0 and state.rows[entity, y - offset]:
            slot, least = _search_row(state, me, entity, y - offset, slot, least)
    return slot


@inlined
def _search_row(
    state: RunState, me: Record, entity: int, row: int, slot: int, least: int
) -> tuple[int, int]:
    x = x_of(me.cell)
    others = _others_in_row(state, me, entity, row)
    to_the_left = others & ((1 << x) - 1)
    here_or_right = others >> x
    if to_the_left:
        cell = row * STRIDE + STRIDE - 1 - leading_zeros(to_the_left)
        slot, least = _closer(state, me, entity, cell, slot, least)
    if here_or_right:
        cell = row * STRIDE + x + trailing_zeros(here_or_right)
        slot, least = _closer(state, me, entity, cell, slot, least)
    return slot, least


@inlined
def _closer(
    state: RunState, me: Record, entity: int, cell: int, slot: int, least: int
) -> tuple[int, int]:
    rival = oldest_other(state, me, entity, cell)
    away = distance(me.cell, cell)
    if away < least or (away == least and state.instances[rival].id < state.instances[slot].id):
        return rival, away
    return slot, least


@inlined
def _any_other(state: RunState, me: Record, entity: int) -> bool:
    return bool(state.population[entity] > (entity == me.entity))


@inlined
def _others_in_row(state: RunState, me: Record, entity: int, row: int) -> int:
    bits = int(state.rows[entity, row])
    if (
        entity == me.entity
        and row == y_of(me.cell)
        and oldest_other(state, me, entity, me.cell) == NOBODY
    ):
        bits &= ~(1 << x_of(me.cell))
    return bits
