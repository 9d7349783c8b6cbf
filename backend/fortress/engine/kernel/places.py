"""Finds the direction or the cell that a place stands for."""

from fortress.compiling.jit import compiled, count_bits, inlined, trailing_zeros
from fortress.compiling.records import NOBODY, Record
from fortress.compiling.stream import below
from fortress.engine.kernel.cells import neighbour
from fortress.engine.kernel.fuel import spend
from fortress.engine.kernel.layout import (
    DIRECTIONS,
    KEY_DIRECTIONS,
    NO_DIRECTION,
    STRIDE,
    Place,
    RunState,
)
from fortress.engine.kernel.senses import nearest


@inlined
def direction_of(state: RunState, me: Record, place: int) -> int:
    """It may be NO_DIRECTION. With no place, it is drawn."""
    if place == Place.NONE:
        return below(state.run, DIRECTIONS)
    if place == Place.KEY:
        return int(KEY_DIRECTIONS[me.key])
    if place == Place.AHEAD:
        return int(me.facing)
    if place == Place.BEHIND:
        return int(me.facing) ^ 1
    return min(int(place), NO_DIRECTION)


@inlined
def locate(state: RunState, me: Record, step: Record) -> tuple[int, int]:
    """The cell of an instruction's place, or NOBODY; and the direction, if the place is one."""
    if step.place > Place.KEY:
        return _far_cell(state, me, step), NO_DIRECTION
    direction = direction_of(state, me, step.place)
    if direction == NO_DIRECTION:
        return NOBODY, direction
    return neighbour(state, me.cell, direction), direction


@compiled
def anywhere(state: RunState) -> int:
    """A cell drawn from the empty ones or, with none, from the open ones. With neither, NOBODY."""
    count = find_free_cells(state, False) or find_free_cells(state, True)
    if count == 0:
        return NOBODY
    place = below(state.run, count)
    row = 0
    while place >= count_bits(state.free_rows[row]):
        place -= count_bits(state.free_rows[row])
        row += 1
    cells = state.free_rows[row]
    for _ in range(place):
        cells &= cells - 1
    return row * STRIDE + trailing_zeros(cells)


@compiled
def find_free_cells(state: RunState, only_solids_count: bool) -> int:
    """Fill `free_rows` with the empty cells, or else the open ones. Returns how many there are."""
    height = len(state.floor)
    for row in range(height):
        state.free_rows[row] = state.floor[row]
    for entity in range(len(state.entities)):
        if state.population[entity] and (state.entities[entity].solid or not only_solids_count):
            for row in range(height):
                state.free_rows[row] &= ~state.rows[entity, row]
            spend(state, height >> 2)
    count = 0
    for row in range(height):
        count += count_bits(state.free_rows[row])
    return count


@compiled
def _far_cell(state: RunState, me: Record, step: Record) -> int:
    if step.place == Place.HERE:
        return int(me.cell)
    if step.place == Place.ANYWHERE:
        return anywhere(state)
    if step.place == Place.TO:
        slot = nearest(state, me, step.toward)
        return NOBODY if slot == NOBODY else int(state.instances[slot].cell)
    return neighbour(state, me.cell, step.place)
