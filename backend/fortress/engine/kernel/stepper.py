"""A run, from its first instances to its end."""

import numpy as np

from fortress.compiling.jit import (
    also_compiled,
    compiled,
    entry_point,
    inlined,
    shared,
)
from fortress.compiling.records import NOBODY, Record, Table, record
from fortress.compiling.stream import below
from fortress.engine.codes import AUTOPILOT, StatusCode
from fortress.engine.kernel.births import bear, finish_becoming
from fortress.engine.kernel.board import clear, compact, remove
from fortress.engine.kernel.ends import status_after_tick
from fortress.engine.kernel.fuel import spend
from fortress.engine.kernel.layout import (
    BECOMING,
    DYING,
    REMOVED,
    RIGHT,
    STOP,
    RunState,
)
from fortress.engine.kernel.places import anywhere
from fortress.engine.kernel.turns import run_code
from fortress.engine.kernel.values import first_value

_NO_STREAM = np.uint64(0)
OUTCOME = record(turns="i8", ticks="i8", population="i8", status="i8", nodes="i8", edges="i8")


@inlined
def _tick(state: RunState) -> None:
    run = state.run
    run.tick += 1
    _forget_the_last_tick(state)
    run.interrupted = True
    veterans = run.listed  # those created during the tick are listed after them
    if state.settings.shuffled:
        _shuffle(state, veterans)
    _take_turns(state, veterans)
    if run.any_fate:
        _settle(state, veterans)
    if state.settings.any_alert:
        _let_the_alert_react(state, veterans)
    if run.any_fate:
        _settle(state, veterans)
    if run.any_removed:
        compact(state)
    if run.any_change:
        run.last_event_tick = run.tick
    run.status = status_after_tick(state).value
    run.interrupted = False


@inlined
def _forget_the_last_tick(state: RunState) -> None:
    run = state.run
    run.events = run.said = 0
    run.any_fate = run.any_removed = run.any_change = run.won = run.lost = False


@compiled
def _shuffle(state: RunState, count: int) -> None:
    slots = state.shuffled
    for position in range(count):
        slots[position] = state.order[position]
    for position in range(count - 1, 0, -1):
        other = below(state.run, position + 1)
        slots[position], slots[other] = slots[other], slots[position]


@inlined
def _take_turns(state: RunState, veterans: int) -> None:
    slots = state.shuffled if state.settings.shuffled else state.order
    turns = 0
    for position in range(veterans):
        me = state.instances[slots[position]]
        if me.fate:
            continue
        turns += 1
        me.age += 1
        me.stay += 1
        node = state.nodes[me.node]
        # Only a node that listens reads the key, and no code of another node runs in this turn.
        if node.listens:
            key = state.keys[me.entity]
            me.key = below(state.run, state.settings.autopilot_keys) if key == AUTOPILOT else key
        if node.start != STOP and not _sleeps(state, me, node):
            run_code(state, me, node.start)
    state.run.turns += turns


@inlined
def _let_the_alert_react(state: RunState, veterans: int) -> None:
    slots = state.shuffled if state.settings.shuffled else state.order
    for position in range(veterans):
        me = state.instances[slots[position]]
        # One that has just become something has a stay of 0.
        if state.entities[me.entity].alert and me.stay and not me.fate:
            node = state.nodes[me.node]
            if node.react != STOP and not _sleeps(state, me, node):
                run_code(state, me, node.react)


@inlined
def _sleeps(state: RunState, me: Record, node: Record) -> bool:
    """Many only wait for a timer or a touch, and this is faster than trying their rules."""
    return bool(me.stay < node.wakes_at and not (node.feels and state.cells[me.cell].crowd > 1))


@compiled
def _settle(state: RunState, veterans: int) -> None:
    state.run.any_fate = False
    any_becoming = False
    for position in range(veterans):
        me = state.instances[state.order[position]]
        if me.fate & (DYING | REMOVED) == DYING:
            remove(state, me)
        any_becoming |= me.fate == BECOMING
    for position in range(veterans if any_becoming else 0):
        me = state.instances[state.order[position]]
        if me.fate == BECOMING:
            finish_becoming(state, me)


@inlined
def _scatter(state: RunState, line: Record) -> None:
    room = state.settings.cap - state.run.listed
    if not line.rest:
        for _ in range(min(first_value(state, state.instances[0], line), room)):
            cell = anywhere(state)
            if cell != NOBODY:
                bear(state, NOBODY, line.entity, cell, RIGHT)
            spend(state, 1)
        return
    for cell in range(len(state.cells)):
        if state.cells[cell].crowd == 0 and state.run.listed < state.settings.cap:
            bear(state, NOBODY, line.entity, cell, RIGHT)


@inlined
def _count(flags: Table) -> int:
    total = 0
    for number in range(len(flags)):
        total += flags[number]
    return total


@compiled
def _restart(state: RunState, stream: np.uint64) -> None:
    run = state.run
    clear(state)
    run.interrupted = True
    run.stream, run.status = stream, StatusCode.RUNNING.value
    run.tick = run.turns = run.last_event_tick = 0
    _forget_the_last_tick(state)
    for number in range(len(state.visited_nodes)):
        state.visited_nodes[number] = False
    for number in range(len(state.visited_edges)):
        state.visited_edges[number] = False
    for number in range(len(state.numbers)):
        state.numbers[number] = state.starts[number]
    for number in range(len(state.placements)):
        placement = state.placements[number]
        bear(state, NOBODY, placement.entity, placement.cell, placement.facing)
    for number in range(len(state.scatter)):
        _scatter(state, state.scatter[number])
    for entity in range(len(state.entities)):
        state.first_population[entity] = state.population[entity]
    run.interrupted = False


# It is compiled where it is defined, and so stands below its parts. Starting and going on are one
# function, or all that they share would be compiled for each.
@shared(RunState, np.bool, np.uint64, np.int64)
def _run(state: RunState, afresh: bool, stream: np.uint64, ticks: int) -> None:
    if afresh:
        _restart(state, stream)
    elif state.run.interrupted:
        raise RuntimeError("this run was stopped in the middle of a tick, and cannot go on")
    for _ in range(ticks):
        if state.run.status != StatusCode.RUNNING:
            return
        _tick(state)
        spend(state, state.run.listed * state.settings.turn_cost + 1)


@also_compiled
def restart(state: RunState, stream: np.uint64) -> None:
    """Go back to tick 0."""
    _run(state, True, stream, 0)


@also_compiled
def advance(state: RunState, ticks: int) -> None:
    """Run for so many ticks, or until the run ends, with the same keys at each."""
    _run(state, False, _NO_STREAM, ticks)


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
