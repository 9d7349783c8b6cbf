"""A state as a search sees it: its key, its sketch, and the readings that guide one.

A key is words that are equal for two states only if the same keys lead both the same way.
The words are the stream, the tick and the world numbers. Then each instance has one for its facing,
node, cell and stay, and more for a long stay, its age and its numbers. What cannot matter is left
out, or written as 0.
"""

from typing import NamedTuple

import numpy as np

from fortress.compiling.jit import inlined, trailing_zeros
from fortress.compiling.records import NOBODY, Record, Table, record
from fortress.engine.codes import StatusCode
from fortress.engine.kernel.board import clear, create
from fortress.engine.kernel.cells import distance, x_of, y_of
from fortress.engine.kernel.ends import count_placed
from fortress.engine.kernel.layout import STRIDE, RunState
from fortress.engine.kernel.senses import nearest

# What can still matter about an instance at a node.
TRAITS = record(
    period="i8",  # its age matters modulo this
    longest_stay="i8",  # any longer is the same
    entity="i2",
    numbers="u1",  # a bit for each of its own that matters
    facing="?",
    random="?",  # it may come to depend on the stream, or create what does
    unordered="?",  # its place in the order of turns cannot matter
)
HEADER_WORDS = 2

_FACING_SHIFT, _NODE_SHIFT, _CELL_SHIFT = 60, 32, 20
_NODE_MASK = (1 << _FACING_SHIFT - _NODE_SHIFT) - 1
_CELL_MASK = STRIDE * STRIDE - 1
_STAY_MASK = (1 << _CELL_SHIFT) - 1
_MIX = np.uint64(0x9E3779B97F4A7C15)
_FOLD = np.uint64(29)


class Relevance(NamedTuple):
    """What can matter to the future of a fortress's runs."""

    traits: Table  # [node]
    last_tick: int  # later ticks are the same, except to the lose goal
    numbers: int  # a bit for each world number that matters


@inlined
def write_key(state: RunState, relevance: Relevance, words: Table, start: int) -> int:
    """Returns where the words end."""
    at = _write_some(state.numbers, relevance.numbers, words, start + HEADER_WORDS)
    random = state.settings.shuffled
    for position in range(state.run.listed):
        instance = state.instances[state.order[position]]
        traits = relevance.traits[instance.node]
        if traits.unordered:
            continue
        random |= traits.random
        stay = min(instance.stay, traits.longest_stay)
        words[at] = _word(instance, stay & _STAY_MASK)
        if traits.facing:
            words[at] |= np.int64(instance.facing) << _FACING_SHIFT
        at += 1
        if traits.longest_stay > _STAY_MASK:
            words[at] = stay
            at += 1
        if traits.period > 1:
            words[at] = instance.age % traits.period
            at += 1
        if traits.numbers:
            at = _write_some(state.own[instance.slot], traits.numbers, words, at)
    for entity in range(len(state.entities)):
        if relevance.traits[state.entities[entity].first_node].unordered:
            at = _write_in_reading_order(state, entity, words, at)
    words[start] = np.int64(state.run.stream) if random else 0
    words[start + 1] = min(state.run.tick, relevance.last_tick)
    return at


@inlined
def restore_key(state: RunState, relevance: Relevance, key: Table, tick: int, quiet: int) -> None:
    """Set up a state that has this key, at this tick, so many ticks after its last event."""
    run = state.run
    clear(state)
    run.stream = np.uint64(key[0])
    run.status = StatusCode.RUNNING.value
    run.tick = tick
    run.last_event_tick = tick - quiet
    at = _read_some(state.numbers, relevance.numbers, key, HEADER_WORDS)
    while at < len(key):
        node = key[at] >> _NODE_SHIFT & _NODE_MASK
        traits = relevance.traits[node]
        instance = create(
            state, traits.entity, key[at] >> _CELL_SHIFT & _CELL_MASK, key[at] >> _FACING_SHIFT
        )
        instance.node = node
        instance.stay = key[at] & _STAY_MASK
        at += 1
        if traits.longest_stay > _STAY_MASK:
            instance.stay = key[at]
            at += 1
        if traits.period > 1:
            instance.age = key[at]
            at += 1
        at = _read_some(state.own[instance.slot], traits.numbers, key, at)


@inlined
def sketch(state: RunState, relevance: Relevance, variant: np.uint64) -> np.uint64:
    """A hash of just what a player would note: where they stand, and how far they have got."""
    digest = mix_hash(variant, min(state.run.tick, relevance.last_tick))
    for population in state.population:
        digest = mix_hash(digest, population)
    for number in range(len(state.numbers)):
        if relevance.numbers >> number & 1:
            digest = mix_hash(digest, state.numbers[number])
    for position in range(state.run.listed):
        me = state.instances[state.order[position]]
        if state.nodes[me.node].listens:
            digest = mix_hash(digest, me.cell)
    placed = 0
    for term in state.win:
        placed += count_placed(state, term)
    return mix_hash(digest, placed)


@inlined
def number_of(state: RunState, place: int) -> int:
    """A world number."""
    return int(state.numbers[place])


@inlined
def population_of(state: RunState, entity: int) -> int:
    return int(state.population[entity])


@inlined
def crowd_of(state: RunState) -> int:
    """How many instances there are. Each has a position below that."""
    return int(state.run.listed)


@inlined
def instance_at(state: RunState, position: int) -> tuple[int, int, int]:
    """Its entity, column and row."""
    me = state.instances[state.order[position]]
    return int(me.entity), x_of(me.cell), y_of(me.cell)


@inlined
def steps_to_nearest(state: RunState, position: int, entity: int) -> int:
    """Walls ignored, and 0 with none."""
    me = state.instances[state.order[position]]
    slot = nearest(state, me, entity)
    return 0 if slot == NOBODY else distance(state, me.cell, state.instances[slot].cell)


@inlined
def mix_hash(digest: np.uint64, word: int) -> np.uint64:
    product = (digest ^ np.uint64(word)) * _MIX + _MIX
    return product ^ (product >> _FOLD)


@inlined
def _write_some(numbers: Table, chosen: int, words: Table, at: int) -> int:
    for number in range(len(numbers)):
        if chosen >> number & 1:
            words[at] = numbers[number]
            at += 1
    return at


@inlined
def _read_some(numbers: Table, chosen: int, words: Table, at: int) -> int:
    for number in range(len(numbers)):
        numbers[number] = 0
        if chosen >> number & 1:
            numbers[number] = words[at]
            at += 1
    return at


@inlined
def _write_in_reading_order(state: RunState, entity: int, words: Table, at: int) -> int:
    for y in range(state.settings.height):
        bits = state.rows[entity, y]
        while bits:
            slot = state.oldest[entity, y * STRIDE + trailing_zeros(bits)]
            while slot != NOBODY:
                words[at] = _word(state.instances[slot], 0)
                at += 1
                slot = state.instances[slot].younger
            bits &= bits - 1
    return at


@inlined
def _word(instance: Record, stay: int) -> int:
    return int(np.int64(instance.node) << _NODE_SHIFT | instance.cell << _CELL_SHIFT | stay)
