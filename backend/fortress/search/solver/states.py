"""Writes a world down as a state, finds it among those seen, and sets a world up from one.

A state's words are the stream, the tick, and for each instance its node, cell and stay, followed
by its age if that matters. What cannot matter is written as 0. A rough search tells states apart
by their sketches instead of their words.
"""

import numpy as np

from fortress.engine.kernel.board import clear, create
from fortress.engine.kernel.jit import entry_point, inlined, trailing_zeros
from fortress.engine.kernel.layout import NOBODY, STRIDE, Goal, Record, Status, World
from fortress.search.solver.layout import Search

_HEADER = 2
_NODE_SHIFT, _CELL_SHIFT = 32, 20
_CELL_MASK, _STAY_MASK = STRIDE * STRIDE - 1, (1 << _CELL_SHIFT) - 1
_MIX, _FOLD = np.uint64(0x9E3779B97F4A7C15), np.uint64(29)


@inlined
def remember(world: World, search: Search, takes_key: bool) -> bool:
    """Add the world's state, unless one as good has been seen. Returns whether it was added."""
    cursor, run = search.cursor, world.run
    state = search.states[cursor.found]
    state.start = cursor.words
    state.length = _write(world, search, state.start) - state.start
    state.hash = _hash(search, state)
    if search.limits.variety:
        state.hash = _sketch(world, search, state.hash % search.limits.variety)
    state.tick, state.quiet = run.tick, run.tick - run.last_event_tick
    state.parent, state.key, state.takes_key = cursor.parent, cursor.key, takes_key
    place = _place(search, state)
    if search.table[place] != NOBODY and _is_as_good(
        search, search.states[search.table[place]], state
    ):
        return False
    search.table[place] = cursor.found
    cursor.found += 1
    cursor.words += state.length
    return True


@inlined
def restore(world: World, search: Search, state: Record) -> None:
    run, words = world.run, search.words
    clear(world)
    run.stream, run.status = np.uint64(words[state.start]), Status.RUNNING.value
    run.tick, run.last_event_tick = state.tick, state.tick - state.quiet
    at = state.start + _HEADER
    while at < state.start + state.length:
        node = words[at] >> _NODE_SHIFT
        instance = create(world, search.traits[node].entity, words[at] >> _CELL_SHIFT & _CELL_MASK)
        instance.node, instance.stay = node, words[at] & _STAY_MASK
        at += 1
        if search.traits[node].period > 1:
            instance.age = words[at]
            at += 1


@entry_point
def fill_table(search: Search) -> None:
    """Enter every state in an empty table. Of two with the same words, the later stays."""
    for number in range(search.cursor.found):
        search.table[_place(search, search.states[number])] = number


@inlined
def _write(world: World, search: Search, start: int) -> int:
    """Returns where the words end."""
    words, at, random = search.words, start + _HEADER, False
    for position in range(world.run.listed):
        instance = world.instances[world.order[position]]
        traits = search.traits[instance.node]
        if traits.unordered:
            continue
        random |= traits.random
        words[at] = _word(instance, min(instance.stay, traits.longest_stay))
        at += 1
        if traits.period > 1:
            words[at] = instance.age % traits.period
            at += 1
    for entity in range(len(world.program.entities)):
        if search.traits[world.program.entities[entity].first_node].unordered:
            at = _write_in_reading_order(world, search, entity, at)
    words[start] = np.int64(world.run.stream) if random else 0
    words[start + 1] = min(world.run.tick, search.limits.win_tick)
    return at


@inlined
def _write_in_reading_order(world: World, search: Search, entity: int, at: int) -> int:
    for y in range(world.program.settings.height):
        bits = world.rows[entity, y]
        while bits:
            slot = world.oldest[entity, y * STRIDE + trailing_zeros(bits)]
            while slot != NOBODY:
                search.words[at] = _word(world.instances[slot], 0)
                at += 1
                slot = world.instances[slot].younger
            bits &= bits - 1
    return at


@inlined
def _word(instance: Record, stay: int) -> int:
    return int(np.int64(instance.node) << _NODE_SHIFT | instance.cell << _CELL_SHIFT | stay)


@inlined
def _hash(search: Search, state: Record) -> np.uint64:
    digest = np.uint64(state.length)
    for at in range(state.start, state.start + state.length):
        digest = _mixed(digest, search.words[at])
    return digest


@inlined
def _sketch(world: World, search: Search, variant: np.uint64) -> np.uint64:
    """A hash of just what a player would note: where they stand, and how far they have got."""
    digest = _mixed(variant, min(world.run.tick, search.limits.win_tick))
    for population in world.population:
        digest = _mixed(digest, population)
    placed = 0
    for position in range(world.run.listed):
        me = world.instances[world.order[position]]
        if world.program.nodes[me.node].played:
            digest = _mixed(digest, me.cell)
        for term in world.program.win:
            if term.kind == Goal.ALL and term.target == me.entity:
                placed += int(world.oldest[term.on, me.cell] != NOBODY)
    return _mixed(digest, placed)


@inlined
def _mixed(digest: np.uint64, word: int) -> np.uint64:
    product = (digest ^ np.uint64(word)) * _MIX + _MIX
    return product ^ (product >> _FOLD)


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
