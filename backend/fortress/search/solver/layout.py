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
)
STATE = record(
    hash="u8",
    start="i8",  # in Search.words
    tick="i8",
    quiet="i4",  # ticks since the last event
    length="i4",
    parent="i4",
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
    abandoned="?",  # whether patience has ever run out
)


class Search(NamedTuple):
    """States stand in the order found, so they are also the queue."""

    relevance: Relevance
    limits: Record
    given: Table  # the keys to play before searching
    cursor: Record
    states: Table
    words: Table  # the states' keys, end to end
    table: Table  # open addressing, from a hash to the number of a state, or NOBODY
