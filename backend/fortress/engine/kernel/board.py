"""Puts instances on the board and takes them off, keeping every index in step."""

from fortress.compiling.jit import compiled, inlined
from fortress.compiling.records import NOBODY, Record
from fortress.engine.kernel.cells import x_of, y_of
from fortress.engine.kernel.fuel import spend
from fortress.engine.kernel.layout import REMOVED, RunState


@inlined
def create(state: RunState, entity: int, cell: int, facing: int) -> Record:
    """Its numbers are left to the caller."""
    run = state.run
    slot = state.order[run.listed]
    run.listed += 1
    instance = state.instances[slot]
    instance.id = run.next_id
    run.next_id += 1
    instance.slot, instance.facing, instance.age = slot, facing, 0
    _begin(state, instance, entity, cell)
    return instance


@inlined
def change_entity(state: RunState, instance: Record, entity: int) -> None:
    """Its numbers are left to the caller."""
    _leave(state, instance)
    _enrol(state, instance, -1)
    _begin(state, instance, entity, instance.cell)


@inlined
def remove(state: RunState, instance: Record) -> None:
    """Take it off the board. It stays in `order` until `compact`."""
    _leave(state, instance)
    instance.fate |= REMOVED
    _enrol(state, instance, -1)
    state.run.any_removed = True


@inlined
def clear(state: RunState) -> None:
    """Empty the board, at no more cost than the instances on it."""
    for position in range(state.run.listed):
        instance = state.instances[state.order[position]]
        if not instance.fate & REMOVED:
            remove(state, instance)
    state.run.listed, state.run.next_id = 0, 1
    state.run.interrupted = False


@inlined
def shift(state: RunState, instance: Record, cell: int) -> None:
    _leave(state, instance)
    _enter(state, instance, cell)


@inlined
def compact(state: RunState) -> None:
    """Swap the slots of removed instances out to the free end of `order`."""
    order, kept = state.order, 0
    for position in range(state.run.listed):
        # Swapping two removed ones does no harm, and a branch would often be mispredicted.
        slot = order[position]
        order[position], order[kept] = order[kept], slot
        kept += not state.instances[slot].fate & REMOVED
    state.run.listed = kept


@inlined
def _begin(state: RunState, instance: Record, entity: int, cell: int) -> None:
    instance.entity = entity
    instance.stay = instance.fate = 0
    instance.node = state.entities[entity].first_node
    instance.last_edge = NOBODY
    state.visited_nodes[instance.node] = True
    _enrol(state, instance, 1)
    _enter(state, instance, cell)


@inlined
def _enter(state: RunState, instance: Record, cell: int) -> None:
    entity = instance.entity
    instance.cell = cell
    if state.oldest[entity, instance.cell] == NOBODY:
        state.oldest[entity, instance.cell] = instance.slot
        instance.younger = NOBODY
        state.rows[entity, y_of(cell)] |= 1 << x_of(cell)
    else:
        _join_stack(state, instance)
    _count(state, instance, 1)


@inlined
def _leave(state: RunState, instance: Record) -> None:
    entity, cell = instance.entity, instance.cell
    if state.oldest[entity, cell] == instance.slot and instance.younger == NOBODY:
        state.oldest[entity, cell] = NOBODY
        state.rows[entity, y_of(cell)] &= ~(1 << x_of(cell))
    else:
        _leave_stack(state, instance)
    _count(state, instance, -1)


@compiled
def _join_stack(state: RunState, instance: Record) -> None:
    state.stacked[instance.entity] += 1
    older, younger = NOBODY, state.oldest[instance.entity, instance.cell]
    while younger != NOBODY and state.instances[younger].id < instance.id:
        older, younger = younger, state.instances[younger].younger
        spend(state, 1)
    if older == NOBODY:
        state.oldest[instance.entity, instance.cell] = instance.slot
    else:
        state.instances[older].younger = instance.slot
    instance.younger = younger


@compiled
def _leave_stack(state: RunState, instance: Record) -> None:
    state.stacked[instance.entity] -= 1
    older = state.oldest[instance.entity, instance.cell]
    if older == instance.slot:
        state.oldest[instance.entity, instance.cell] = instance.younger
        return
    while state.instances[older].younger != instance.slot:
        older = state.instances[older].younger
        spend(state, 1)
    state.instances[older].younger = instance.younger


@inlined
def _count(state: RunState, instance: Record, change: int) -> None:
    cell = state.cells[instance.cell]
    cell.crowd += change
    cell.blockers += change * state.entities[instance.entity].solid


@inlined
def _enrol(state: RunState, instance: Record, change: int) -> None:
    state.population[instance.entity] += change
    state.slot_sums[instance.entity] += change * instance.slot
