"""Decides whether a run has ended."""

from fortress.engine.kernel.jit import inlined
from fortress.engine.kernel.layout import NOBODY, Goal, Record, Status, Table, World
from fortress.engine.kernel.senses import oldest_other


@inlined
def status_after_tick(world: World) -> Status:
    run, settings = world.run, world.program.settings
    if _is_met(world, world.program.win):
        return Status.WON
    if _is_met(world, world.program.lose):
        return Status.LOST
    if run.listed == 0:
        return Status.EXTINCTION
    if run.listed > settings.cap:
        return Status.OVERPOPULATION
    if run.tick - run.last_event_tick > settings.inactive_limit:
        return Status.INACTIVITY
    return Status.RUNNING


@inlined
def _is_met(world: World, goal: Table) -> bool:
    for number in range(len(goal)):
        if not _holds(world, goal[number]):
            return False
    return len(goal) > 0


@inlined
def _holds(world: World, term: Record) -> bool:
    match term.kind:
        case Goal.NO:
            return bool(world.population[term.target] == 0)
        case Goal.ANY:
            return bool(world.population[term.target] > 0)
        case Goal.TICKS:
            return bool(world.run.tick >= term.n)
    return _all_on(world, term.target, term.on)


@inlined
def _all_on(world: World, entity: int, base: int) -> bool:
    for position in range(world.run.listed):
        me = world.instances[world.order[position]]
        if me.entity == entity and oldest_other(world, me, base, me.cell) == NOBODY:
            return False
    return True
