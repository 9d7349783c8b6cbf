"""What an instance can find out about the board."""

import numpy as np

from fortress.compiling.jit import compiled, count_bits, inlined, leading_zeros, trailing_zeros
from fortress.compiling.records import NOBODY, Record
from fortress.engine.kernel.cells import distance, x_of, y_of
from fortress.engine.kernel.fuel import spend
from fortress.engine.kernel.layout import REMOVED, STRIDE, RunState

_FARTHER_THAN_ALL = 2 * STRIDE


@inlined
def needs_key(state: RunState) -> bool:
    for position in range(state.run.listed):
        if state.nodes[state.instances[state.order[position]].node].listens:
            return True
    return False


@inlined
def oldest_other(state: RunState, me: Record, entity: int, cell: int) -> int:
    """The slot of the entity's oldest instance in the cell, other than me, or NOBODY."""
    slot = state.oldest[entity, cell]
    return int(me.younger if slot == me.slot else slot)


@compiled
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
    above, under = _rows_around(state, me, reach)
    for dy in range(-above, under + 1):
        others = others_in_row(state, me, entity, _row_at(state, me, dy))
        if others and others & _span(
            state, me, reach if state.settings.classic else reach - abs(dy)
        ):
            return True
    return False


@inlined
def is_next_to(state: RunState, me: Record, entity: int) -> bool:
    """As `is_within` a step, with no branch on the board."""
    span = _span(state, me, 1)
    column = span if state.settings.classic else 1 << x_of(me.cell)
    beside = state.rows[entity, _row_at(state, me, -1)] | state.rows[entity, _row_at(state, me, 1)]
    return bool(beside & column | others_in_row(state, me, entity, y_of(me.cell)) & span)


@inlined
def count_within(state: RunState, me: Record, entity: int, reach: int) -> int:
    """How many others of the entity are so near."""
    if reach < 0:
        return 0
    count = 0
    above, under = _rows_around(state, me, reach)
    for dy in range(-above, under + 1):
        count += _count_in_row(
            state, entity, _row_at(state, me, dy), _span(state, me, reach - abs(dy))
        )
    return count - _is_one_of(me, entity)


@inlined
def count_around(state: RunState, me: Record, entity: int) -> int:
    span = _span(state, me, 1)
    count = _count_in_row(state, entity, y_of(me.cell), span & ~(1 << x_of(me.cell)))
    count += _count_in_row(state, entity, _row_at(state, me, -1), span)
    return count + _count_in_row(state, entity, _row_at(state, me, 1), span)


@compiled
def nearest(state: RunState, me: Record, entity: int) -> int:
    """The slot of the entity's nearest other instance, the oldest on a tie, or NOBODY."""
    if not _any_other(state, me, entity):
        return NOBODY
    slot, least = NOBODY, _FARTHER_THAN_ALL
    above, under = _rows_around(state, me, STRIDE)
    # Outward from my own row, by turns under and above, while a row could still hold a closer one.
    dy = 0
    while abs(dy) <= min(least, max(above, under)):
        if -above <= dy <= under:
            row = _row_at(state, me, dy)
            if state.rows[entity, row]:
                slot, least = _search_row(state, me, entity, row, slot, least)
        dy = -dy if dy > 0 else 1 - dy
    return slot


@inlined
def others_in_row(state: RunState, me: Record, entity: int, row: int) -> int:
    """A bit for each cell of the row that holds another of the entity."""
    bits = int(state.rows[entity, row])
    if (
        entity == me.entity
        and row == y_of(me.cell)
        and oldest_other(state, me, entity, me.cell) == NOBODY
    ):
        bits &= ~(1 << x_of(me.cell))
    return bits


@inlined
def _rows_around(state: RunState, me: Record, reach: int) -> tuple[int, int]:
    """How many rows there are within reach above me, and under me. None is counted twice."""
    inside = state.settings.height - 2
    if state.settings.wrap:
        return min(reach, (inside - 1) >> 1), min(reach, inside >> 1)
    return min(reach, y_of(me.cell) - 1), min(reach, inside - y_of(me.cell))


@inlined
def _row_at(state: RunState, me: Record, dy: int) -> int:
    row = y_of(me.cell) + dy
    if state.settings.wrap:
        inside = state.settings.height - 2
        row += inside if row < 1 else -inside if row > inside else 0
    return int(np.uint8(row))


@inlined
def _span(state: RunState, me: Record, reach: int) -> int:
    """A bit for each column that is so near mine."""
    inside = state.settings.width - 2
    left, right = x_of(me.cell) - reach, x_of(me.cell) + reach
    span = _columns(max(left, 1), min(right, inside))
    if state.settings.wrap:
        if left < 1:
            span |= _columns(max(left + inside, 1), inside)
        if right > inside:
            span |= _columns(1, min(right - inside, inside))
    return span


@inlined
def _columns(first: int, last: int) -> int:
    return (2 << last) - (1 << first)


@inlined
def _count_in_row(state: RunState, entity: int, row: int, span: int) -> int:
    cells = state.rows[entity, row] & span
    return _count_stacks(state, entity, row, cells) if state.stacked[entity] else count_bits(cells)


@compiled
def _count_stacks(state: RunState, entity: int, row: int, cells: int) -> int:
    count = 0
    while cells:
        slot = state.oldest[entity, row * STRIDE + trailing_zeros(cells)]
        while slot != NOBODY:
            count += 1
            slot = state.instances[slot].younger
        cells &= cells - 1
    spend(state, count)
    return count


@inlined
def _search_row(
    state: RunState, me: Record, entity: int, row: int, slot: int, least: int
) -> tuple[int, int]:
    others = others_in_row(state, me, entity, row)
    to_the_left = others & ((1 << x_of(me.cell)) - 1)
    here_or_right = others ^ to_the_left
    # The nearest is the next on either side or, round the back, the first or last of the row.
    candidates = _highest(to_the_left) | (here_or_right & -here_or_right)
    if state.settings.wrap:
        candidates |= _highest(others) | (others & -others)
    while candidates:
        cell = row * STRIDE + trailing_zeros(candidates)
        candidates &= candidates - 1
        away = distance(state, me.cell, cell)
        if away <= least:
            rival = oldest_other(state, me, entity, cell)
            if away < least or state.instances[rival].id < state.instances[slot].id:
                slot, least = rival, away
    return slot, least


@inlined
def _highest(bits: int) -> int:
    return 1 << (STRIDE - 1 - leading_zeros(bits)) if bits else 0


@inlined
def _is_one_of(me: Record, entity: int) -> int:
    return int(entity == me.entity and not me.fate & REMOVED)


@inlined
def _any_other(state: RunState, me: Record, entity: int) -> bool:
    return bool(state.population[entity] > _is_one_of(me, entity))
