"""Tries fortresses out, within a budget that is counted in work, so that a seed decides all."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from fortress.engine.kernel.jit import bound
from fortress.engine.kernel.layout import Event, Table, World
from fortress.engine.packing import Packed, empty_world, pack
from fortress.model.diagnostics import FormatError
from fortress.model.errors import require_runnable
from fortress.model.fortress import Fortress, GoalTerm, blank_map
from fortress.search.partner.kernel import watching
from fortress.search.partner.kernel.watching import Meeting, Tally

TICKS = 200
# Work is counted in turns of a small machine. A second is about this many.
SECOND = 15_000_000
_PER_TRIAL, _PER_PART = (
    5_000,
    90,
)  # of making and packing a fortress, and each node, edge and instance
_EDGES_PER_TURN = 8  # trying so many takes as long as the rest of a turn
_MOST_PER_RUN = 400_000
_MOST_EDGES_PER_TICK = 500_000


@dataclass(frozen=True, eq=False)
class Report:
    """How a fortress's runs went. Entities are numbered as in its cast."""

    fortress: Fortress
    packed: Packed
    tally: Tally

    @cached_property
    def met(self) -> NDArray[np.int64]:
        """[entity, other, kind], over all the runs."""
        return np.asarray(self.tally.met.sum(axis=0))

    @cached_property
    def interactions(self) -> float:
        """The mean number of distinct (entity, other, kind of event or condition) in a run."""
        kinds = np.count_nonzero(self.tally.met[..., : Meeting.FELL_TO], axis=(0, 3))
        return float(kinds.sum() - kinds.trace()) / len(self.tally.runs)

    @cached_property
    def catches(self) -> NDArray[np.float64]:
        """[entity, other]: how many of the other it takes in a run, or ends by its touch."""
        caught = self.met[..., Event.TOOK] + self.met[..., Meeting.FELL_TO].T
        return caught / len(self.tally.runs)

    @cached_property
    def survival(self) -> NDArray[np.float64]:
        """[entity]: the share of runs at whose end it is there."""
        return np.asarray((self.tally.lives["left"] > 0).mean(axis=0))

    @property
    def lasted(self) -> float:
        """The share of runs that did not die out or overflow."""
        return float(self.tally.runs["lasted"].mean())

    def number(self, glyph: str) -> int:
        return list(self.fortress.labels()).index(glyph)

    def unvisited(self) -> tuple[set[tuple[str, int]], set[tuple[str, int]]]:
        """The nodes and the edges that no run came to, as (glyph, number within that entity)."""
        nodes, edges = (np.flatnonzero(~seen.any(axis=0)) for seen in self.tally[3:5])
        return {self.packed.nodes[n] for n in nodes}, {self.packed.edges[n] for n in edges}


class Trials:
    """Players are on autopilot, and neither inactivity nor a goal ends a run, but `lose`."""

    def __init__(self, rng: random.Random, budget: float, lose: tuple[GoalTerm, ...] = ()) -> None:
        self._rng, self._budget, self._lose, self._spent = rng, budget, lose, 0

    @property
    def spent(self) -> float:
        """The share of the budget, which the last trials may pass."""
        return min(self._spent / self._budget, 1.0)

    def fresh_seeds(self, count: int) -> Table:
        return np.array([self._rng.getrandbits(64) for _ in range(count)], np.uint64)

    def run(self, fortress: Fortress, seeds: Table) -> Report:
        """Raises FormatError if it cannot run."""
        parts = sum(len(one.nodes) + len(one.edges) for one in fortress.entities)
        self._spent += _PER_TRIAL + _PER_PART * (parts + len(fortress.instances))
        packed = pack(replace(fortress, win=(), lose=self._lose, inactive_limit=TICKS))
        world = empty_world(packed.program)
        tally, nodes = _empty_tally(world, len(seeds)), packed.program.nodes
        weight = (
            1 + int((nodes["end_edge"] - nodes["first_edge"]).max(initial=0)) // _EDGES_PER_TURN
        )
        _watch()(world, seeds, TICKS, _MOST_PER_RUN // weight, tally)
        self._spent += weight * int(tally.runs["turns"].sum()) + tally.met.size // 10
        return Report(fortress, packed, tally)

    def attempt(self, fortress: Fortress, seeds: Table) -> Report | None:
        """None if a change has taken it past one of a fortress's limits."""
        try:
            return self.run(fortress, seeds)
        except FormatError:
            return None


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


def _empty_tally(world: World, runs: int) -> Tally:
    entities = len(world.program.entities)
    return Tally(
        runs=np.zeros(runs, watching.RUN),
        lives=np.zeros((runs, entities), watching.LIFE),
        met=np.zeros((runs, entities, entities, max(Meeting) + 1), np.int32),
        nodes=np.zeros((runs, len(world.program.nodes)), np.bool),
        edges=np.zeros((runs, len(world.program.edges)), np.bool),
        actors=np.zeros(len(world.events), watching.ACTOR),
    )


@cache
def _watch() -> Callable[[World, Table, int, int, Tally], None]:
    world = empty_world(pack(Fortress(map=blank_map())).program)
    return bound(watching.watch, world, np.empty(0, np.uint64), 0, 0, _empty_tally(world, 0))
