"""Runs a fortress, and counts what its entities do to each other."""

import numpy as np

from fortress.compiling.jit import (
    entry_point,
    inlined,
)
from fortress.compiling.records import NOBODY, Record, Table, record
from fortress.engine.codes import EventCode, StatusCode
from fortress.engine.kernel.layout import (
    DYING,
    RunState,
)
from fortress.engine.kernel.stepper import advance, restart

_FATES = EventCode.DIED.value, EventCode.TRANSFORMED.value, EventCode.BECAME.value

SUMMARY = record(turns="i8", ticks="i4", status="i4", late_meetings="i4")
LIFE = record(ticks="i8", last_seen="i4", left="i4")


@entry_point
def tally_run(
    state: RunState,
    stream: np.uint64,
    ticks: int,
    most_turns: int,
    summary: Record,
    lives: Table,
    met: Table,
    fell_to: Table,
) -> None:
    """The arrays are one run's rows of a `Tally`."""
    run = state.run
    restart(state, stream)
    while run.status == StatusCode.RUNNING and run.tick < ticks and run.turns < most_turns:
        advance(state, 1)
        meetings = _count_events(state, met, fell_to)
        if 2 * run.tick > ticks:
            summary.late_meetings += meetings
        _count_lives(state, lives)
    summary.turns, summary.ticks, summary.status = run.turns, run.tick, run.status


@inlined
def _count_events(state: RunState, met: Table, fell_to: Table) -> int:
    """Returns how many were between two entities."""
    meetings = 0
    for number in range(state.run.events):
        event = state.events[number]
        met[event.actor_entity, event.target_entity, event.kind] += 1
        meetings += event.target_entity != event.actor_entity
        if event.kind in _FATES:
            _blame(fell_to, event.actor_entity, state.instances[event.actor].cause, 1)
        elif event.kind == EventCode.TOOK and state.instances[event.target].fate & DYING:
            # It was taken as it died, which is one catch and not two.
            _blame(fell_to, event.target_entity, state.instances[event.target].cause, -1)
    return meetings


@inlined
def _blame(fell_to: Table, entity: int, cause: int, count: int) -> None:
    if cause != NOBODY:
        fell_to[entity, cause] += count


@inlined
def _count_lives(state: RunState, lives: Table) -> None:
    for entity in range(len(lives)):
        life = lives[entity]
        life.left = state.population[entity]
        life.ticks += life.left
        if life.left:
            life.last_seen = state.run.tick
