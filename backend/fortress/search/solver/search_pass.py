"""One search, with the room and time that its budget allows."""

import time
from typing import NamedTuple

import numpy as np

from fortress.compiling.records import NOBODY, Record, Table, table_of
from fortress.engine.codes import key_code
from fortress.engine.inputs import KEYS, Run, keys_for
from fortress.engine.programs import Packed
from fortress.engine.relevance import longest_key, longest_timer, relevance_of
from fortress.engine.stepping import Stepper
from fortress.search.solver import layout
from fortress.search.solver.exploring import explore
from fortress.search.solver.guidance import guide_for
from fortress.search.solver.layout import Outcome, Search
from fortress.search.solver.states import fill_table

# A budget of states also bounds memory and time, so a crowded world gives up with fewer.
_WORDS_PER_STATE, _TURNS_PER_STATE = 32, 500
_LEAST_WORDS = 2**20
_LEAST_TURNS = 10**7
_FIRST_STATES = 4096
_PATIENCE = 1000  # ticks with no key, beyond the longest timer
# Compiled code does not yield, so it works in shares. Their size changes no result.
_SHARE_SECONDS = 0.05


class Manner(NamedTuple):
    """By default, exact and breadth first."""

    variety: int = 0  # how many states that look alike it keeps
    guided: bool = False


class SearchPass:
    def __init__(self, packed: Packed, run: Run, states: int, manner: Manner) -> None:
        self._most_states = states
        self._most_words = max(states * _WORDS_PER_STATE, _LEAST_WORDS)
        self._most_turns = max(states * _TURNS_PER_STATE, _LEAST_TURNS)
        self._share = 1  # in turns
        self._stepper = Stepper(packed)
        self._stepper.start(run)
        cursor = np.zeros(1, layout.CURSOR)[0]
        cursor["parent"] = NOBODY
        cursor["key"] = len(keys_for(packed.fortress)) - 1
        self._search = Search(
            relevance=relevance_of(packed, run),
            guide=guide_for(packed.fortress, packed.level, self._stepper.frame()),
            limits=_limits(packed, manner),
            given=np.array([key_code(key) for key in run.keys or ""], np.int16),
            cursor=cursor,
            states=np.empty(0, layout.STATE),
            words=np.empty(0, np.int64),
            table=np.empty(0, np.int32),
            queue=np.empty(0, np.int64),
        )

    @property
    def states(self) -> int:
        return int(self._search.cursor["found"])

    @property
    def had_choices(self) -> bool:
        """Whether the run went on beyond the given keys."""
        return bool(self.states or self._search.cursor["pruned"])

    @property
    def is_thorough(self) -> bool:
        """Whether it has followed every run that takes no key to its end."""
        return not self._search.cursor["abandoned"]

    def work(self) -> Outcome:
        """Search for a moment. OUT_OF_ROOM stands for every way of giving up."""
        until = min(self._stepper.turns + self._share, self._most_turns)
        start = time.thread_time()
        outcome = Outcome(explore(self._stepper.state, self._search, until))
        if time.thread_time() - start > _SHARE_SECONDS:
            self._share = max(self._share // 2, 1)
        elif outcome == Outcome.UNFINISHED:
            self._share *= 2
        match outcome:
            case Outcome.EXHAUSTED if not self.is_thorough:
                return Outcome.OUT_OF_ROOM
            case Outcome.UNFINISHED if self._stepper.turns >= self._most_turns:
                return Outcome.OUT_OF_ROOM
            case Outcome.OUT_OF_ROOM if self._grow():
                return Outcome.UNFINISHED
        return outcome

    def keys(self) -> str:
        """Those of the win, once it is found."""
        keys = []
        step = self._search.cursor
        while step["parent"] != NOBODY:
            keys.append(KEYS[step["key"]])
            step = self._search.states[step["parent"]]
        return "".join(reversed(keys))

    def _grow(self) -> bool:
        """Double whichever is full, the states or their words, if the budget allows."""
        search = self._search
        if self.states == len(search.states):
            size = min(max(2 * self.states, _FIRST_STATES), self._most_states)
            # A power of two, and never more than half full.
            table = np.full(2 << (size - 1).bit_length(), NOBODY, np.int32)
            queue = _enlarged(search.queue, size if search.limits["guided"] else 0)
            states = _enlarged(search.states, size)
            self._search = search._replace(states=states, table=table, queue=queue)
            fill_table(self._search)
            return size > len(search.states)
        size = min(max(2 * len(search.words), _LEAST_WORDS), self._most_words)
        self._search = search._replace(words=_enlarged(search.words, size))
        return size > len(search.words)


def _limits(packed: Packed, manner: Manner) -> Record:
    fortress = packed.fortress
    lose_tick = max((term.deadline for term in fortress.lose), default=0)
    row = (
        lose_tick,
        _PATIENCE + longest_timer(fortress),
        longest_key(packed),
        manner.variety,
        len(keys_for(fortress)),
        manner.guided,
    )
    return table_of([row], layout.LIMITS)[0]


def _enlarged(table: Table, size: int) -> Table:
    if size == len(table):
        return table
    larger = np.empty(size, table.dtype)
    # As plain bytes: numpy copies a structured array field by field, many times slower.
    larger.view(np.uint8)[: table.nbytes] = table.view(np.uint8)
    return larger
