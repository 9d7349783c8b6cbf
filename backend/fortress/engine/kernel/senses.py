"""What an instance can find out about the board."""

import numpy as np

from fortress.compiling.jit import compiled, count_bits, inlined, leading_zeros, trailing_zeros
from fortress.compiling.records import NOBODY, Record
from fortress.engine.kernel.cells import gaps, neighbour, x_of, y_of
from fortress.engine.kernel.fuel import spend
from fortress.engine.kernel.layout import DOWN, LEFT, REMOVED, RIGHT, STRIDE, UP, RunState

_FARTHER_THAN_ALL = 2**31  # reaches, too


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
    if state.cells[instance.cell].crowd == 1:
        return True
    for entity in range(len(state.entities)):
        rival = state.oldest[entity, instance.cell]
        if rival != NOBODY and state.instances[rival].id < instance.id:
            return False
    return True


@inlined
def is_within(state: RunState, me: Record, entity: int, reach: int) -> bool:
    """Whether another instance of the entity is near, as the rule set measures distance."""
    others = count_others(state, me, entity)
    if others == 0:
        return False
    classic = state.settings.classic
    if others == 1:
        dx, dy = gaps(state, me.cell, state.instances[_only_other(state, me, entity)].cell)
        return (max(abs(dx), abs(dy)) if classic else abs(dx) + abs(dy)) <= reach
    if (
        oldest_other(state, me, entity, me.cell) != NOBODY
        or _gap_beside(state, me, entity) <= reach
    ):
        return True
    for dy in range(1, min(reach, _farthest_row(state)) + 1):
        if _gap_in_row(state, me, _both_rows(state, me, entity, dy)) + dy * (not classic) <= reach:
            return True
    return False


@inlined
def is_next_to(state: RunState, me: Record, entity: int) -> bool:
    """As `is_within` a step, with no branch on the board."""
    above, under, sides = _surroundings(state, me)
    columns = 1 << x_of(me.cell) | sides * state.settings.classic
    beside = (state.rows[entity, above] | state.rows[entity, under]) & columns
    beside |= state.rows[entity, y_of(me.cell)] & sides
    return bool((beside != 0) | (oldest_other(state, me, entity, me.cell) != NOBODY))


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
    above, under, sides = _surroundings(state, me)
    columns = 1 << x_of(me.cell) | sides
    count = _count_in_row(state, entity, y_of(me.cell), sides)
    count += _count_in_row(state, entity, above, columns)
    return count + _count_in_row(state, entity, under, columns)


@inlined
def nearest(state: RunState, me: Record, entity: int) -> int:
    """The slot of the entity's nearest other instance, the oldest on a tie, or NOBODY."""
    others = count_others(state, me, entity)
    if others > 1:
        return _nearest_of_several(state, me, entity)
    return _only_other(state, me, entity) if others else NOBODY


@compiled
def _nearest_of_several(state: RunState, me: Record, entity: int) -> int:
    """A branch on the board is often mispredicted, so this finds the distance first, with none."""
    slot = oldest_other(state, me, entity, me.cell)
    if slot != NOBODY:
        return slot
    least = _gap_beside(state, me, entity)
    tied = 1  # a bit for each number of rows from mine at which one is that near
    dy = 1
    while dy <= min(least, _farthest_row(state)):
        away = dy + _gap_in_row(state, me, _both_rows(state, me, entity, dy))
        tied = tied * (away >= least) | (away <= least) << dy
        least = min(least, away)
        dy += 1
    while tied:
        dy = trailing_zeros(tied)
        tied &= tied - 1
        slot = _oldest_in_row(state, me, entity, _row_at(state, me, -dy), least - dy, slot)
        slot = _oldest_in_row(state, me, entity, _row_at(state, me, dy), least - dy, slot)
    return slot


@inlined
def count_others(state: RunState, me: Record, entity: int) -> int:
    return int(state.population[entity] - _is_one_of(me, entity))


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
def _surroundings(state: RunState, me: Record) -> tuple[int, int, int]:
    """The row above me, the row under me, and a bit for the column on each side."""
    if not state.settings.wrap:
        return y_of(me.cell) - 1, y_of(me.cell) + 1, 0b101 << x_of(me.cell) - 1
    sides = 1 << x_of(neighbour(state, me.cell, LEFT)) | 1 << x_of(neighbour(state, me.cell, RIGHT))
    return y_of(neighbour(state, me.cell, UP)), y_of(neighbour(state, me.cell, DOWN)), sides


@inlined
def _rows_around(state: RunState, me: Record, reach: int) -> tuple[int, int]:
    """How many rows there are within reach above me, and under me. None is counted twice."""
    inside = state.settings.height - 2
    if state.settings.wrap:
        return min(reach, (inside - 1) >> 1), min(reach, inside >> 1)
    return min(reach, y_of(me.cell) - 1), min(reach, inside - y_of(me.cell))


@inlined
def _row_at(state: RunState, me: Record, dy: int) -> int:
    return _on_axis(state, y_of(me.cell) + dy, state.settings.height - 2)


@inlined
def _on_axis(state: RunState, place: int, inside: int) -> int:
    """Past an edge, it comes round again or else is the border, where no one stands."""
    if state.settings.wrap:
        return int(np.uint8(place + inside * ((place < 1) - (place > inside))))
    return int(np.uint8(min(max(place, 0), inside + 1)))


@inlined
def _farthest_row(state: RunState) -> int:
    """How many rows apart two instances can be."""
    inside = state.settings.height - 2
    return int(inside >> 1 if state.settings.wrap else inside - 1)


@inlined
def _both_rows(state: RunState, me: Record, entity: int, dy: int) -> int:
    """A bit for each column with one of the entity so many rows above me, or under me."""
    return int(
        state.rows[entity, _row_at(state, me, -dy)] | state.rows[entity, _row_at(state, me, dy)]
    )


@inlined
def _gap_beside(state: RunState, me: Record, entity: int) -> int:
    """To the nearest of the entity in another cell of my row."""
    return _gap_in_row(state, me, state.rows[entity, y_of(me.cell)] & ~(1 << x_of(me.cell)))


@inlined
def _gap_in_row(state: RunState, me: Record, columns: int) -> int:
    """From my column to the nearest of these."""
    x = x_of(me.cell)
    gap = min(trailing_zeros(columns >> x), leading_zeros(columns << (STRIDE - 1 - x)))
    if state.settings.wrap:
        inside = state.settings.width - 2
        first, last = trailing_zeros(columns), STRIDE - 1 - leading_zeros(columns)
        gap = min(gap, first + inside - x, x + inside - last)
    return int(gap + _FARTHER_THAN_ALL * (columns == 0))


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
def _oldest_in_row(state: RunState, me: Record, entity: int, row: int, dx: int, slot: int) -> int:
    """Of `slot`, and those in the row that are so many columns to my left and right."""
    inside = state.settings.width - 2
    left = state.oldest[entity, row * STRIDE + _on_axis(state, x_of(me.cell) - dx, inside)]
    right = state.oldest[entity, row * STRIDE + _on_axis(state, x_of(me.cell) + dx, inside)]
    return _older(state, slot, _older(state, left, right))


@inlined
def _older(state: RunState, one: int, other: int) -> int:
    """Either slot may be NOBODY."""
    if (one | other) >= 0 and one != other:
        return one if state.instances[one].id < state.instances[other].id else other
    return max(one, other)


@inlined
def _is_one_of(me: Record, entity: int) -> int:
    return int(entity == me.entity and not me.fate & REMOVED)


@inlined
def _only_other(state: RunState, me: Record, entity: int) -> int:
    return int(state.slot_sums[entity] - me.slot * _is_one_of(me, entity))
