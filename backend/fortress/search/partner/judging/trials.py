"""Tries fortresses out, within a budget that is counted in work, so that a seed decides all."""

import random
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fortress.compiling.records import Table
from fortress.engine.codes import EventCode, StatusCode
from fortress.engine.inputs import stream_for
from fortress.engine.programs import Packed, pack
from fortress.engine.tallies import Tally, tally_runs
from fortress.model.checks.diagnostics import FormatError
from fortress.model.checks.validation import require_runnable
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.model.phrases import Action
from fortress.search.partner.judging.goals import Meeting, meetings_in_goal
from fortress.search.partner.judging.levels import swapped
from fortress.search.partner.judging.staging import marked, unended
from fortress.time_limits import check_time

TICKS = 200
_SAMPLE = 12  # runs, on which a sentence rests
# Work is counted in turns of a small machine. A second is about this many.
SECOND = 15_000_000
_PER_TRIAL = 5_000  # of making and packing a fortress
_PER_PART = 90  # more, for each node, edge and instance
_STEPS_PER_TURN = 8  # so many actions, parts and operations take as long as the rest of a turn
_CELLS_PER_TURN = 32  # and so does seeking over so many cells
_MOST_PER_RUN = 400_000
_MOST_EDGES_PER_TICK = 500_000


@dataclass(frozen=True, eq=False)
class TrialResult:
    """How a fortress's runs went. Entities are numbered as in its cast."""

    fortress: Fortress
    packed: Packed
    tally: Tally
    ticks: int  # the most that a run was given
    marks: list[Meeting]  # as `marked` gives them

    @cached_property
    def met(self) -> NDArray[np.int64]:
        """[entity, other, kind], over all the runs."""
        return np.asarray(self.tally.met.sum(axis=0))

    @cached_property
    def interactions(self) -> float:
        """The mean number of distinct (entity, other, kind of event or condition) in a run."""
        kinds = np.count_nonzero(self.tally.met, axis=(0, 3))
        return float(kinds.sum() - kinds.trace()) / len(self.tally.runs)

    @cached_property
    def catches(self) -> NDArray[np.int32]:
        """[run, entity, other]: how many of the other it takes, or ends by its touch.

        A meeting that loses the game is a catch, though it removes no one.
        """
        met = self.tally.met
        left = self.tally.lives["left"]
        caught: NDArray[np.int32] = met[..., EventCode.TOOK] + self.tally.fell_to.swapaxes(1, 2)
        lost = self.tally.runs["status"] == StatusCode.LOST
        for glyphs in set(meetings_in_goal(self.fortress)):
            one, other = map(self.number, glyphs)
            caught[:, one, other] += lost & (left[:, one] > 0) & (left[:, other] > 0)
        for mark, glyphs in enumerate(self.marks, start=1):
            one, other = map(self.number, glyphs)
            caught[:, one, other] += lost & (self.tally.numbers[:, -1] == mark)
        return caught

    @cached_property
    def survival(self) -> NDArray[np.float64]:
        """[entity]: the share of runs at whose end it is there."""
        return np.asarray((self.tally.lives["left"] > 0).mean(axis=0))

    @property
    def lasted(self) -> float:
        """The share of runs that did not end."""
        return self.share(StatusCode.RUNNING)

    @property
    def reach(self) -> int:
        """The tick that every run reached unless it ended. One with a vast crowd is cut short."""
        runs = self.tally.runs
        return int(runs["ticks"][runs["status"] == StatusCode.RUNNING].min(initial=self.ticks))

    @property
    def is_whole(self) -> bool:
        return self.reach == self.ticks

    def share(self, status: StatusCode) -> float:
        return float((self.tally.runs["status"] == status).mean())

    def interactions_of(self, number: int) -> float:
        """As `interactions`, but only those in which one entity has a part."""
        kinds = np.count_nonzero(self.tally.met, axis=(0, 3))
        own = kinds[number].sum() + kinds[:, number].sum() - 2 * kinds[number, number]
        return float(own) / len(self.tally.runs)

    def number(self, glyph: str) -> int:
        return list(self.fortress.labels()).index(glyph)

    def unvisited(self) -> tuple[set[tuple[str, int]], set[tuple[str, int]]]:
        """The nodes and the edges that no run came to, as (glyph, number within that entity)."""
        visits = self.tally.nodes, self.tally.edges
        nodes, edges = (np.flatnonzero(~seen.any(axis=0)) for seen in visits)
        return {self.packed.nodes[n] for n in nodes}, {self.packed.edges[n] for n in edges}


class Trials:
    """Runs are of the map that `swapped` brought from `level`, with players on autopilot.

    A search compares fortresses by `run`, where no goal cuts the comparison short. Whatever is
    said of one comes from `play` or `sample`, which run it as its maker would.
    """

    def __init__(
        self, rng: random.Random, budget: float, *, can_lose: bool = False, level: int = 1
    ) -> None:
        self.level = level
        self._rng = rng
        self._budget = budget
        self._can_lose = can_lose
        self._spent = 0

    @property
    def spent(self) -> float:
        """The share of the budget, which the last trials may pass."""
        return min(self._spent / self._budget, 1.0)

    def fresh_seeds(self, count: int = _SAMPLE) -> Table:
        return np.array([self._rng.getrandbits(64) for _ in range(count)], np.uint64)

    def run(self, fortress: Fortress, seeds: Table) -> TrialResult:
        """No win ends these, nor a loss unless `can_lose`. Raises FormatError as `play` does."""
        return self._watch(fortress, seeds, TICKS, None, endless=True)

    def play(
        self, fortress: Fortress, seeds: Table, ticks: int = TICKS, key: str | None = None
    ) -> TrialResult:
        """Players press the one key, if any is given. Raises FormatError if it cannot run."""
        return self._watch(fortress, seeds, ticks, key, endless=False)

    def sample(
        self, fortress: Fortress, seeds: Table, ticks: int = TICKS, key: str | None = None
    ) -> TrialResult:
        """As `play`, but the first run has the fortress's own seed, unless that is random."""
        if fortress.seed != RANDOM_SEED:
            seeds = seeds.copy()
            seeds[0] = stream_for(fortress.seed)
        return self.play(fortress, seeds, ticks, key)

    def attempt(self, fortress: Fortress, seeds: Table) -> TrialResult | None:
        """As `run`, but None if a change has taken it past one of a fortress's limits."""
        try:
            return self.run(fortress, seeds)
        except FormatError:
            return None

    def _watch(
        self, fortress: Fortress, seeds: Table, ticks: int, key: str | None, *, endless: bool
    ) -> TrialResult:
        check_time()  # a small world's runs end before the stepper would
        parts = sum(
            len(one.nodes) + len(one.edges) + len(one.whenever) for one in fortress.entities
        )
        self._spent += _PER_TRIAL + _PER_PART * (parts + len(fortress.instances))
        staged = unended(fortress, ticks, can_lose=self._can_lose) if endless else fortress
        staged, marks = marked(staged)
        packed = pack(swapped(staged, self.level), level=self.level)
        weight = 1 + packed.program.longest_turn // _STEPS_PER_TURN
        tally = tally_runs(packed, seeds, ticks, _MOST_PER_RUN // weight, key)
        counts = tally.met.size + tally.fell_to.size
        self._spent += weight * int(tally.runs["turns"].sum()) + counts // 10
        self._spent += _work_of_seeking(fortress, tally)
        return TrialResult(fortress, packed, tally, ticks, marks)


def _work_of_seeking(fortress: Fortress, tally: Tally) -> int:
    """At worst, each turn of a seeker goes over the whole map."""
    seekers = [
        number
        for number, entity in enumerate(fortress.entities if fortress.rules_version > 1 else ())
        if any(isinstance(one, Action) and one.word.pathfinds for _, one in entity.walk())
    ]
    turns = int(tally.lives["ticks"][:, seekers].sum())
    return turns * fortress.width * fortress.height // _CELLS_PER_TURN


def require_triable(fortress: Fortress) -> None:
    """A run is cut short between ticks only, so no one tick may take long."""
    require_runnable(fortress)
    if not fortress.instances and not fortress.scatter:
        raise ValueError("there is no one on the map yet: put an entity there first")
    widest = max(
        len(exits) + len(one.whenever) for one in fortress.entities for exits in one.exits()
    )
    if widest > (most := _MOST_EDGES_PER_TICK // fortress.population_cap):
        raise ValueError(
            f"this fortress is too large to try out: a node has {widest:,} edges and rules,"
            f" and on a map of this size the limit is {most:,}"
        )
