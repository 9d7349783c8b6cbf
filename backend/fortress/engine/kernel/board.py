"""Puts instances on the board and takes them off, keeping every index in step."""

from fortress.compiling.jit import inlined
from fortress.compiling.records import NOBODY, Record
from fortress.engine.kernel.cells import x_of, y_of
from fortress.engine.kernel.layout import (
    RunState,
)


@inlined
def create(state: RunState, entity: int, cell: int) -> Record:
    run = state.run
    slot = state.order[run.listed]
    run.listed += 1
    instance = state.instances[slot]
    instance.id = run.next_id
    run.next_id += 1
    instance.slot, instance.entity = slot, entity
    instance.age = instance.stay = 0
    instance.dying = instance.removed = False
    instance.node = state.entities[entity].first_node
    instance.last_edge = NOBODY
    state.visited_nodes[instance.node] = True
    state.population[entity] += 1
    _enter(state, instance, cell)
    return instance


@inlined
def remove(state: RunState, instance: Record) -> None:
    """Take it off the board. It stays in `order` until `compact`."""
    _leave(state, instance)
    instance.removed = True
    state.population[instance.entity] -= 1
    state.run.departures += 1


@inlined
def clear(state: RunState) -> None:
    """Empty the board, at no more cost than the instances on it."""
    for position in range(state.run.listed):
        remove(state, state.instances[state.order[position]])
    state.run.listed, state.run.next_id = 0, 1


@inlined
def shift(state: RunState, instance: Record, direction: int) -> None:
    _leave(state, instance)
    _enter(state, instance, instance.cell + direction)


@inlined
def compact(state: RunState) -> None:
    """Swap the slots of removed instances out to the free end of `order`."""
    order, kept = state.order, 0
    for position in range(state.run.listed):
        if not state.instances[order[position]].removed:
            order[kept], order[position] = order[position], order[kept]
            kept += 1
    state.run.listed = kept


@inlined
def _enter(state: RunState, instance: Record, cell: int) -> None:
    entity = instance.entity
    older = NOBODY
    younger = state.oldest[entity, cell]
    while younger != NOBODY and state.instances[younger].id < instance.id:
        older, younger = younger, state.instances[younger].younger
    if older == NOBODY:
        state.oldest[entity, cell] = instance.slot
    else:
        state.instances[older].younger = instance.slot
    instance.cell, instance.younger = cell, younger
    state.rows[entity, y_of(cell)] |= 1 << x_of(cell)
    _count(state, instance, 1)


@inlined
def _leave(state: RunState, instance: Record) -> None:
    entity, cell = instance.entity, instance.cell
    older = state.oldest[entity, cell]
    if older == instance.slot:
        state.oldest[entity, cell] = instance.younger
        if instance.younger == NOBODY:
            state.rows[entity, y_of(cell)] &= ~(1 << x_of(cell))
    else:
        while state.instances[older].younger != instance.slot:
            older = state.instances[older].younger
        state.instances[older].younger = instance.younger
    _count(state, instance, -1)


@inlined
def _count(state: RunState, instance: Record, change: int) -> None:
    cell = state.cells[instance.cell]
    cell.crowd += change
    cell.blockers += change * state.entities[instance.entity].solid
