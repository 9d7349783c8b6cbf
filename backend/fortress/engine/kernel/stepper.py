"""A run, from its first instances to its end."""

import numpy as np

from fortress.engine.kernel.actions import act
from fortress.engine.kernel.board import clear, compact, create, remove
from fortress.engine.kernel.conditions import follow_edge
from fortress.engine.kernel.ends import status_after_tick
from fortress.engine.kernel.jit import entry_point, inlined
from fortress.engine.kernel.layout import Status, Table, World


@entry_point
def restart(world: World, stream: np.uint64) -> None:
    """Go back to tick 0."""
    run = world.run
    clear(world)
    run.stream, run.status = stream, Status.RUNNING.value
    run.tick = run.turns = run.last_event_tick = run.events = 0
    world.visited_nodes[:] = False
    world.visited_edges[:] = False
    for number in range(len(world.program.placements)):
        placement = world.program.placements[number]
        create(world, placement.entity, placement.cell)


@entry_point
def advance(world: World, ticks: int) -> None:
    """Run for so many ticks, or until the run ends, with the same keys at each."""
    for _ in range(ticks):
        if world.run.status != Status.RUNNING:
            return
        _tick(world)


@entry_point
def run_batch(world: World, streams: Table, ticks: int, outcomes: Table) -> None:
    """One run from each stream, summed up in the matching row of `outcomes`."""
    run = world.run
    for number in range(len(streams)):
        restart(world, streams[number])
        advance(world, ticks)
        outcome = outcomes[number]
        outcome.turns, outcome.ticks, outcome.status = run.turns, run.tick, run.status
        outcome.population = run.listed
        outcome.nodes, outcome.edges = _count(world.visited_nodes), _count(world.visited_edges)


@inlined
def _tick(world: World) -> None:
    run = world.run
    run.tick += 1
    run.events = run.departures = 0
    veterans = run.listed  # those created during the tick are listed after them
    _take_turns(world, veterans)
    if run.departures:
        _remove_the_dying(world, veterans)
    if world.program.settings.any_alert:
        _let_the_alert_react(world, veterans)
    if run.departures:
        compact(world)
    if run.events:
        run.last_event_tick = run.tick
    run.status = status_after_tick(world).value


@inlined
def _take_turns(world: World, veterans: int) -> None:
    for position in range(veterans):
        me = world.instances[world.order[position]]
        if me.removed:
            continue
        world.run.turns += 1
        me.age += 1
        me.stay += 1
        act(world, me)
        if not (me.removed or me.dying or world.program.entities[me.entity].alert):
            follow_edge(world, me)


@inlined
def _remove_the_dying(world: World, veterans: int) -> None:
    for position in range(veterans):
        me = world.instances[world.order[position]]
        if me.dying and not me.removed:
            remove(world, me)


@inlined
def _let_the_alert_react(world: World, veterans: int) -> None:
    for position in range(veterans):
        me = world.instances[world.order[position]]
        if world.program.entities[me.entity].alert and not me.removed:
            follow_edge(world, me)


@inlined
def _count(flags: Table) -> int:
    total = 0
    for number in range(len(flags)):
        total += flags[number]
    return total
