"""Tries fortresses out, within a budget that is counted in work, so that a seed decides all."""

import random
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fortress.compiling.records import Table
from fortress.engine.codes import EventCode, StatusCode
from fortress.engine.inputs import initial_stream, resolve_seed
from fortress.engine.programs import Packed, pack
from fortress.engine.tallies import Tally, tally_runs
from fortress.model.checks.diagnostics import FormatError
from fortress.model.checks.validation import require_runnable
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.model.phrases import GoalTerm
from fortress.search.partner.judging.goals import fatal_meetings

TICKS = 200
_SAMPLE = 12  # runs, on which a sentence rests
# Work is counted in turns of a small machine. A second is about this many.
SECOND = 15_000_000
_PER_TRIAL = 5_000  # of making and packing a fortress
_PER_PART = 90  # more, for each node, edge and instance
_EDGES_PER_TURN = 8  # trying so many takes as long as the rest of a turn
_MOST_PER_RUN = 400_000
_MOST_EDGES_PER_TICK = 500_000


@dataclass(frozen=True, eq=False)
class TrialResult:
    """How a fortress's runs went. Entities are numbered as in its cast."""

    fortress: Fortress
    packed: Packed
    tally: Tally
    ticks: int  # the most that a run was given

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
        for glyphs in set(fatal_meetings(self.fortress)):
            one, other = map(self.number, glyphs)
            caught[:, one, other] += lost & (left[:, one] > 0) & (left[:, other] > 0)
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
    """Players are on autopilot.

    A search compares fortresses by `run`, where no goal cuts the comparison short. Whatever is
    said of one comes from `play` or `sample`, which run it as its maker would.
    """

    def __init__(self, rng: random.Random, budget: float, lose: tuple[GoalTerm, ...] = ()) -> None:
        self._rng, self._budget, self._lose, self._spent = rng, budget, lose, 0

    @property
    def spent(self) -> float:
        """The share of the budget, which the last trials may pass."""
        return min(self._spent / self._budget, 1.0)

    def fresh_seeds(self, count: int = _SAMPLE) -> Table:
        return np.array([self._rng.getrandbits(64) for _ in range(count)], np.uint64)

    def run(self, fortress: Fortress, seeds: Table) -> TrialResult:
        """Only `lose` ends these early. Raises FormatError as `play` does."""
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
            seeds[0] = initial_stream(resolve_seed(fortress.seed))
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
        parts = sum(len(one.nodes) + len(one.edges) for one in fortress.entities)
        self._spent += _PER_TRIAL + _PER_PART * (parts + len(fortress.instances))
        unended = replace(fortress, win=(), lose=self._lose, inactive_limit=ticks)
        packed = pack(unended if endless else fortress)
        weight = 1 + packed.program.longest_turn // _EDGES_PER_TURN
        tally = tally_runs(packed, seeds, ticks, _MOST_PER_RUN // weight, key)
        counts = tally.met.size + tally.fell_to.size
        self._spent += weight * int(tally.runs["turns"].sum()) + counts // 10
        return TrialResult(fortress, packed, tally, ticks)


def require_triable(fortress: Fortress) -> None:
    """A run is cut short between ticks only, so no one tick may take long."""
    require_runnable(fortress)
    if not fortress.instances:
        raise ValueError("there is no one on the map yet: put an entity there first")
    widest = max(len(exits) for entity in fortress.entities for exits in entity.exits())
    if widest > (most := _MOST_EDGES_PER_TICK // fortress.population_cap):
        raise ValueError(
            f"this fortress is too large to try out: a node has {widest:,} edges,"
            f" and on a map of this size the limit is {most:,}"
        )
