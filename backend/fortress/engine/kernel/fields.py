"""Counts the steps to an entity, round walls. All who seek it share the count while it holds."""

from fortress.compiling.jit import compiled, inlined, trailing_zeros
from fortress.compiling.records import NOBODY, Record
from fortress.engine.kernel.cells import is_open, neighbour
from fortress.engine.kernel.fuel import spend
from fortress.engine.kernel.layout import DIRECTIONS, STRIDE, RunState
from fortress.engine.kernel.places import find_free_cells
from fortress.engine.kernel.senses import others_in_row


@compiled
def best_directions(state: RunState, me: Record, entity: int) -> int:
    """A bit for each direction whose cell is fewest steps from another of the entity."""
    field = state.entities[entity].field
    if _note_the_board(state, me, entity, field):
        _count_steps(state, field)
    best, least = 0, STRIDE * STRIDE
    for direction in range(DIRECTIONS):
        steps = state.fields[field, neighbour(state, me.cell, direction)]
        if steps != NOBODY and steps <= least:
            best = (best if steps == least else 0) | 1 << direction
            least = steps
    return best


@inlined
def _note_the_board(state: RunState, me: Record, entity: int, field: int) -> bool:
    """Returns whether the goals or the open cells have changed since the field was made."""
    find_free_cells(state, True)
    height = len(state.floor)
    changes = 0
    for row in range(height):
        goals = others_in_row(state, me, entity, row)
        changes |= state.field_rows[field, row] ^ goals
        changes |= state.field_rows[field, height + row] ^ state.free_rows[row]
        state.field_rows[field, row] = goals
        state.field_rows[field, height + row] = state.free_rows[row]
    return changes != 0


@inlined
def _count_steps(state: RunState, field: int) -> None:
    steps = state.fields[field]
    for cell in range(len(steps)):
        steps[cell] = NOBODY
    queued = 0
    for row in range(len(state.floor)):
        goals = state.field_rows[field, row]
        while goals:
            state.queue[queued] = row * STRIDE + trailing_zeros(goals)
            steps[state.queue[queued]] = 0
            queued += 1
            goals &= goals - 1
    done = 0
    while done < queued:
        cell = state.queue[done]
        done += 1
        for direction in range(DIRECTIONS):
            beside = neighbour(state, cell, direction)
            if steps[beside] == NOBODY and is_open(state, beside):
                steps[beside] = steps[cell] + 1
                state.queue[queued] = beside
                queued += 1
    spend(state, len(steps) + 4 * queued)
