"""Runs a fortress, and counts what its entities do to each other."""

import numpy as np

from fortress.compiling.jit import entry_point, inlined
from fortress.compiling.records import NOBODY, Record, Table, record
from fortress.engine.codes import SENSES, EventCode, StatusCode
from fortress.engine.kernel.layout import CONDITION_NAMES, RunState
from fortress.engine.kernel.stepper import advance, restart
from fortress.model.phrases import Condition

# By a condition's code: which kind of meeting it is, or NOBODY; and whether it is a contact.
_MEETINGS = np.array(
    [len(EventCode) + SENSES.index(name) if name in SENSES else NOBODY for name in CONDITION_NAMES]
)
_IS_CONTACT = np.array([Condition(name).is_contact for name in CONDITION_NAMES])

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
    _note_what_was_sensed(state, met)


@inlined
def _count_events(state: RunState, met: Table, fell_to: Table) -> int:
    """Returns how many were between two entities."""
    meetings = 0
    for number in range(state.run.events):
        event = state.events[number]
        met[event.actor_entity, event.target_entity, event.kind] += 1
        meetings += event.target_entity != event.actor_entity
        if event.kind == EventCode.DIED or event.kind == EventCode.TRANSFORMED:
            _blame(state, state.instances[event.actor], fell_to, 1)
        elif event.kind == EventCode.TOOK and state.instances[event.target].dying:
            # It was taken as it died, which is one catch and not two.
            _blame(state, state.instances[event.target], fell_to, -1)
    return meetings


@inlined
def _blame(state: RunState, fallen: Record, fell_to: Table, count: int) -> None:
    if fallen.last_edge != NOBODY:
        edge = state.edges[fallen.last_edge]
        if _IS_CONTACT[edge.condition]:
            fell_to[fallen.entity, edge.target] += count


@inlined
def _count_lives(state: RunState, lives: Table) -> None:
    for entity in range(len(lives)):
        life = lives[entity]
        life.left = state.population[entity]
        life.ticks += life.left
        if life.left:
            life.last_seen = state.run.tick


@inlined
def _note_what_was_sensed(state: RunState, met: Table) -> None:
    entity = 0
    for number in range(len(state.nodes)):
        if entity + 1 < len(state.entities) and state.entities[entity + 1].first_node == number:
            entity += 1
        for way in range(state.nodes[number].first_edge, state.nodes[number].end_edge):
            edge = state.edges[way]
            if state.visited_edges[way] and _MEETINGS[edge.condition] != NOBODY:
                met[entity, edge.target, _MEETINGS[edge.condition]] = 1
