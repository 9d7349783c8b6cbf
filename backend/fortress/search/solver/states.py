"""The states that a search has seen: adds one unless it is known, and sets a run up from one.

An exact search tells states apart by their keys, and a rough one by their sketches.
"""

import numpy as np

from fortress.compiling.jit import entry_point, inlined
from fortress.compiling.records import NOBODY, Record
from fortress.engine.compiled import (
    RunState,
    mix_hash,
    quiet_of,
    restore_key,
    sketch,
    tick_of,
    write_key,
)
from fortress.search.solver.layout import Search
from fortress.search.solver.prospects import remoteness
from fortress.search.solver.queue import enqueue

_GREED = 4  # a step nearer to a win is worth so many keys


@inlined
def remember(current: RunState, search: Search, takes_key: bool) -> bool:
    """Add the current state, unless one as good has been seen. Returns whether it was added."""
    cursor = search.cursor
    state = search.states[cursor.found]
    state.start = cursor.words
    state.length = write_key(current, search.relevance, search.words, state.start) - state.start
    state.hash = _hash(search, state)
    ahead = remoteness(current, search.guide) if search.limits.guided else 0
    if search.limits.variety:
        variant = mix_hash(state.hash % search.limits.variety, ahead << 32)
        state.hash = sketch(current, search.relevance, variant)
    state.tick = tick_of(current)
    state.quiet = quiet_of(current)
    state.parent, state.key, state.takes_key = cursor.parent, cursor.key, takes_key
    place = _place(search, state)
    seen = search.table[place]
    if seen != NOBODY and _is_as_good(search, search.states[seen], state):
        return False
    state.depth = 0 if cursor.parent == NOBODY else search.states[cursor.parent].depth + 1
    if takes_key and search.limits.guided:
        enqueue(search, cursor.found, state.depth + _GREED * ahead)
    search.table[place] = cursor.found
    cursor.found += 1
    cursor.words += state.length
    return True


@inlined
def restore(current: RunState, search: Search, state: Record) -> None:
    words = search.words[state.start : state.start + state.length]
    restore_key(current, search.relevance, words, state.tick, state.quiet)


@entry_point
def fill_table(search: Search) -> None:
    """Enter every state in an empty table. Of two with the same words, the later stays."""
    for number in range(search.cursor.found):
        search.table[_place(search, search.states[number])] = number


@inlined
def _hash(search: Search, state: Record) -> np.uint64:
    digest = np.uint64(state.length)
    for at in range(state.start, state.start + state.length):
        digest = mix_hash(digest, search.words[at])
    return digest


@inlined
def _place(search: Search, state: Record) -> int:
    """Where the table holds a state with the same words, or else where it would."""
    mask = len(search.table) - 1
    place = int(np.int64(state.hash) & mask)
    while search.table[place] != NOBODY:
        if _has_same_words(search, search.states[search.table[place]], state):
            break
        place = (place + 1) & mask
    return place


@inlined
def _has_same_words(search: Search, one: Record, other: Record) -> bool:
    if search.limits.variety:
        return bool(one.hash == other.hash)
    if one.hash != other.hash or one.length != other.length:
        return False
    for offset in range(one.length):
        if search.words[one.start + offset] != search.words[other.start + offset]:
            return False
    return True


@inlined
def _is_as_good(search: Search, seen: Record, state: Record) -> bool:
    """With the same words, a state is better only if it is further from inactivity or a loss."""
    return bool(seen.quiet <= state.quiet and min(seen.tick, search.limits.lose_tick) <= state.tick)
