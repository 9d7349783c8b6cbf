"""A run, from its first instances to its end."""

import numpy as np

from fortress.compiling.jit import entry_point, inlined, shared
from fortress.compiling.records import Table, record
from fortress.engine.codes import StatusCode
from fortress.engine.kernel.actions import act
from fortress.engine.kernel.board import clear, compact, create, remove
from fortress.engine.kernel.conditions import follow_edge
from fortress.engine.kernel.ends import status_after_tick
from fortress.engine.kernel.layout import (
    RunState,
)

OUTCOME = record(turns="i8", ticks="i8", population="i8", status="i8", nodes="i8", edges="i8")


@inlined
def _tick(state: RunState) -> None:
    run = state.run
    run.tick += 1
    run.events = run.departures = 0
    veterans = run.listed  # those created during the tick are listed after them
    _take_turns(state, veterans)
    if run.departures:
        _remove_the_dying(state, veterans)
    if state.settings.any_alert:
        _let_the_alert_react(state, veterans)
    if run.departures:
        compact(state)
    if run.events:
        run.last_event_tick = run.tick
    run.status = status_after_tick(state).value


@inlined
def _take_turns(state: RunState, veterans: int) -> None:
    for position in range(veterans):
        me = state.instances[state.order[position]]
        if me.removed:
            continue
        state.run.turns += 1
        me.age += 1
        me.stay += 1
        act(state, me)
        if not (me.removed or me.dying or state.entities[me.entity].alert):
            follow_edge(state, me)


@inlined
def _remove_the_dying(state: RunState, veterans: int) -> None:
    for position in range(veterans):
        me = state.instances[state.order[position]]
        if me.dying and not me.removed:
            remove(state, me)


@inlined
def _let_the_alert_react(state: RunState, veterans: int) -> None:
    for position in range(veterans):
        me = state.instances[state.order[position]]
        if state.entities[me.entity].alert and not me.removed:
            follow_edge(state, me)


@inlined
def _count(flags: Table) -> int:
    total = 0
    for number in range(len(flags)):
        total += flags[number]
    return total


# A shared function is compiled where it is defined, and so stands below its parts.
@shared(RunState, np.uint64)
def restart(state: RunState, stream: np.uint64) -> None:
    """Go back to tick 0."""
    run = state.run
    clear(state)
    run.stream, run.status = stream, StatusCode.RUNNING.value
    run.tick = run.turns = run.last_event_tick = run.events = 0
    state.visited_nodes[:] = False
    state.visited_edges[:] = False
    for number in range(len(state.placements)):
        placement = state.placements[number]
        create(state, placement.entity, placement.cell)
    for entity in range(len(state.entities)):
        state.first_population[entity] = state.population[entity]


@shared(RunState, np.int64)
def advance(state: RunState, ticks: int) -> None:
    """Run for so many ticks, or until the run ends, with the same keys at each."""
    for _ in range(ticks):
        if state.run.status != StatusCode.RUNNING:
            return
        _tick(state)


@entry_point
def run_batch(state: RunState, streams: Table, ticks: int, outcomes: Table) -> None:
    """One run from each stream, summed up in the matching row of `outcomes`."""
    run = state.run
    for number in range(len(streams)):
        restart(state, streams[number])
        advance(state, ticks)
        outcome = outcomes[number]
        outcome.turns, outcome.ticks, outcome.status = run.turns, run.tick, run.status
        outcome.population = run.listed
        outcome.nodes = _count(state.visited_nodes)
        outcome.edges = _count(state.visited_edges)
