"""Puts instances on the board and takes them off, keeping every index in step."""

from fortress.engine.kernel.cells import x_of, y_of
from fortress.engine.kernel.jit import inlined
from fortress.engine.kernel.layout import NOBODY, Record, World


@inlined
def create(world: World, entity: int, cell: int) -> Record:
    run = world.run
    slot = world.order[run.listed]
    run.listed += 1
    instance = world.instances[slot]
    instance.id = run.next_id
    run.next_id += 1
    instance.slot, instance.entity = slot, entity
    instance.age = instance.stay = 0
    instance.dying = instance.removed = False
    instance.node = world.program.entities[entity].first_node
    instance.last_edge = NOBODY
    world.visited_nodes[instance.node] = True
    world.population[entity] += 1
    _enter(world, instance, cell)
    return instance


@inlined
def remove(world: World, instance: Record) -> None:
    """Take it off the board. It stays in `order` until `compact`."""
    _leave(world, instance)
    instance.removed = True
    world.population[instance.entity] -= 1
    world.run.departures += 1


@inlined
def clear(world: World) -> None:
    """Empty the board, at no more cost than the instances on it."""
    for position in range(world.run.listed):
        remove(world, world.instances[world.order[position]])
    world.run.listed, world.run.next_id = 0, 1


@inlined
def shift(world: World, instance: Record, direction: int) -> None:
    _leave(world, instance)
    _enter(world, instance, instance.cell + direction)


@inlined
def compact(world: World) -> None:
    """Swap the slots of removed instances out to the free end of `order`."""
    order, kept = world.order, 0
    for position in range(world.run.listed):
        if not world.instances[order[position]].removed:
            order[kept], order[position] = order[position], order[kept]
            kept += 1
    world.run.listed = kept


@inlined
def _enter(world: World, instance: Record, cell: int) -> None:
    entity = instance.entity
    older, younger = NOBODY, world.oldest[entity, cell]
    while younger != NOBODY and world.instances[younger].id < instance.id:
        older, younger = younger, world.instances[younger].younger
    if older == NOBODY:
        world.oldest[entity, cell] = instance.slot
    else:
        world.instances[older].younger = instance.slot
    instance.cell, instance.younger = cell, younger
    world.rows[entity, y_of(cell)] |= 1 << x_of(cell)
    _count(world, instance, 1)


@inlined
def _leave(world: World, instance: Record) -> None:
    entity, cell = instance.entity, instance.cell
    older = world.oldest[entity, cell]
    if older == instance.slot:
        world.oldest[entity, cell] = instance.younger
        if instance.younger == NOBODY:
            world.rows[entity, y_of(cell)] &= ~(1 << x_of(cell))
    else:
        while world.instances[older].younger != instance.slot:
            older = world.instances[older].younger
        world.instances[older].younger = instance.younger
    _count(world, instance, -1)


@inlined
def _count(world: World, instance: Record, change: int) -> None:
    cell = world.cells[instance.cell]
    cell.crowd += change
    cell.blockers += change * world.program.entities[instance.entity].solid
