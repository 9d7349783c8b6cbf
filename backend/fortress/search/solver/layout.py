"""The arrays that the search works on."""

from enum import IntEnum, auto
from typing import NamedTuple

from fortress.compiling.records import Record, Table, record
from fortress.engine.compiled import Relevance


class Outcome(IntEnum):
    UNFINISHED = 0
    WON = auto()
    EXHAUSTED = auto()
    OUT_OF_ROOM = auto()


LIMITS = record(
    lose_tick="i8",  # ticks after this one are the same to the lose goal
    patience="i8",  # how many ticks in a row to follow a run that takes no key
    longest_key="i8",  # in words
    variety="u8",  # how many states with one sketch a rough search keeps; 0 in an exact one
    keys="i8",  # how many to try
    guided="?",  # it goes on from the most promising state, and not from the oldest
)
# An entity whose instances had better be near one of another's.
PULL = record(
    entity="i4",
    toward="i4",
    field="i4",  # of `Guide.fields`, if the other stays where it is; or else NOBODY
    each="?",  # every instance's steps count, and not just the fewest
    vital="?",  # there is no win once an instance is where the field has no way
)
# A world number, a count or the tick, that had better be in a range.
GAUGE = record(least="i8", most="i8", place="i4", weight="i4", reads="i4")
A_NUMBER, A_COUNT, THE_TICK = range(3)
STATE = record(
    hash="u8",
    start="i8",  # in Search.words
    tick="i8",
    quiet="i4",  # ticks since the last event
    length="i4",
    parent="i4",
    depth="i4",  # the keys that led here
    key="i1",  # the one that led here from the parent
    takes_key="?",
)
CURSOR = record(
    found="i8",  # how many states there are
    words="i8",  # how many of them are in use
    parent="i8",  # the state being expanded, or NOBODY before the first
    key="i8",  # the key being tried on it
    waited="i8",  # ticks since that key
    replayed="i8",  # how many of the given keys
    queued="i8",  # how much of `Search.queue` is in use
    abandoned="?",  # whether patience has ever run out
    pruned="?",  # whether a state has ever been dropped as hopeless
)
NO_WAY = -1  # in a field


class Guide(NamedTuple):
    """What the ways to win say of a state."""

    pulls: Table
    gauges: Table
    fields: Table  # [field, y, x]: the steps from that cell, or NO_WAY


class Search(NamedTuple):
    """States stand in the order found, so they are also the queue, unless it is guided."""

    relevance: Relevance
    guide: Guide
    limits: Record
    given: Table  # the keys to play before searching
    cursor: Record
    states: Table
    words: Table  # the states' keys, end to end
    table: Table  # open addressing, from a hash to the number of a state, or NOBODY
    queue: Table  # a heap, if it is guided
