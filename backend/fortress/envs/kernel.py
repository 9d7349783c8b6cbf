"""Steps many runs of one fortress, compiled: a key in, an observation and a reward out."""

from enum import IntEnum, auto
from typing import NamedTuple

from fortress.compiling.jit import entry_point, inlined
from fortress.compiling.records import Record, Table, record
from fortress.engine.codes import StatusCode
from fortress.engine.compiled import (
    RunState,
    advance,
    copy_view,
    count_instances,
    find_oldest,
    mark_facings,
    mark_numbers,
    needs_key,
    note_shortfalls,
    press_for,
    restart,
    state_in,
    status_of,
    tick_of,
    win_progress,
)

MOST_COUNTED = 255


class Order(IntEnum):
    """What the next call does with a run, before it observes it."""

    STEP = 0
    RESTART = auto()
    HOLD = auto()


EPISODE = record(
    order="i8",  # the call sets it back to STEP
    seed="u8",
    progress="f8",  # toward the win goal, from 0 to 1
    status="i8",
    reward="f8",
    terminated="?",
    truncated="?",
)
TERMS = record(most_ticks="i8", shaping="f8")


class Arena(NamedTuple):
    states: Table  # [run]: its bytes
    episodes: Table  # [run]
    terms: Record
    seats: Table  # [entity]: which of a run's actions it follows
    actions: Table  # [run, seat]: the code of a key
    shortfalls: Table  # [run, part of the win goal]: as its episode began


@entry_point
def step_all(arena: Arena, observations: Table) -> None:
    """`observations` is [run, plane, y, x], as `planes_of` lists them, with only its walls."""
    for at in range(len(arena.episodes)):
        state = state_in(arena.states[at])
        episode = arena.episodes[at]
        if episode.order != Order.HOLD:
            _step(state, arena, at)
        episode.order = Order.STEP.value
        count_instances(state, observations[at, 1:], MOST_COUNTED)
        entities = len(arena.seats)
        if observations.shape[1] > 1 + entities:
            mark_facings(state, observations[at, 1 + entities :])
            mark_numbers(state, observations[at, 1 + 3 * entities :])


@entry_point
def view_all(states: Table, wholes: Table, players: Table, centres: Table, views: Table) -> None:
    """`players` is [seat, entity], `centres` [run, seat, axis] and `views` [run, seat, …]."""
    for at in range(len(states)):
        state = state_in(states[at])
        for seat in range(len(players)):
            find_oldest(state, players[seat], centres[at, seat])
            copy_view(state, wholes[at], centres[at, seat], views[at, seat])


@inlined
def _step(state: RunState, arena: Arena, at: int) -> None:
    episode, actions, shortfalls = arena.episodes[at], arena.actions[at], arena.shortfalls[at]
    afresh = episode.order == Order.RESTART
    for entity in range(len(arena.seats)):
        press_for(state, entity, actions[arena.seats[entity]])
    if afresh:
        restart(state, episode.seed)
    elif _has_ticks_left(state, arena.terms):
        advance(state, 1)
    while _has_ticks_left(state, arena.terms) and not needs_key(state):
        advance(state, 1)
    if afresh:
        note_shortfalls(state, shortfalls)
    _judge(state, arena.terms, episode, win_progress(state, shortfalls), afresh)


@inlined
def _has_ticks_left(state: RunState, terms: Record) -> bool:
    return bool(status_of(state) == StatusCode.RUNNING and tick_of(state) < terms.most_ticks)


@inlined
def _judge(state: RunState, terms: Record, episode: Record, progress: float, afresh: bool) -> None:
    """A run that is over before its first key ends its episode at the first step."""
    status = status_of(state)
    outcome = (status == StatusCode.WON) - (status == StatusCode.LOST)
    gain = outcome + terms.shaping * (progress - episode.progress)
    episode.reward = 0 if afresh or episode.terminated else gain
    episode.status, episode.progress = status, progress
    episode.terminated = not afresh and status != StatusCode.RUNNING
    episode.truncated = not (afresh or episode.terminated) and tick_of(state) >= terms.most_ticks
