"""The worlds that a search has tried, and which of them breed."""

import math
import random
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from fortress.model.fortress import Fortress

if TYPE_CHECKING:
    from ribs.archives import GridArchive

Bounds = tuple[float, float]

CELLS = 20  # along each measure
_PARENTS = 4


class Candidate(NamedTuple):
    world: Fortress
    score: float  # minus infinity where the objective gave NaN
    measures: tuple[float, ...]


class Population:
    """The best few breed. Among equals the newest do, so that a search can cross a plateau."""

    def __init__(self) -> None:
        self.ranked: list[Candidate] = []

    def add(self, candidates: Sequence[Candidate]) -> None:
        self.ranked = sorted([*candidates, *self.ranked], key=lambda one: -one.score)

    def draw_parent(self, rng: random.Random) -> Fortress:
        return rng.choice(self.ranked[:_PARENTS]).world


class Archive(Population):
    """MAP-Elites: the best in each cell breeds. With no bounds, the grid spans what was seen."""

    def __init__(self, bounds: Mapping[str, Bounds | None]) -> None:
        super().__init__()
        self._given = [*bounds.values()]
        self._placed: list[Candidate] = []
        self._bounds: list[Bounds] = []
        self._grid: GridArchive | None = None
        self.elites: dict[tuple[int, ...], Candidate] = {}  # by cell, in order

    def add(self, candidates: Sequence[Candidate]) -> None:
        super().add(candidates)
        first = len(self._placed)
        self._placed += (one for one in candidates if np.isfinite([one.score, *one.measures]).all())
        if len(self._placed) == first:
            return
        bounds = self._widened()
        if self._grid is None or bounds != self._bounds:
            self._bounds, self._grid, first = bounds, _new_grid(bounds), 0
        new = self._placed[first:]
        numbers = np.arange(first, len(self._placed))
        self._grid.add(numbers, [one.score for one in new], [one.measures for one in new])
        cells = self._grid.int_to_grid_index(self._grid.data("index")).tolist()
        elites = (self._placed[int(number)] for number in self._grid.data("solution"))
        self.elites = dict(sorted(zip(map(tuple, cells), elites, strict=True)))

    def draw_parent(self, rng: random.Random) -> Fortress:
        """Half are of the best, or a short search would spend all its time filling cells."""
        if not self.elites or rng.random() < 0.5:
            return super().draw_parent(rng)
        return rng.choice([*self.elites.values()]).world

    def _widened(self) -> list[Bounds]:
        seen = zip(*(one.measures for one in self._placed), strict=True)
        return [
            given or (math.floor(min(values)), math.floor(max(values)) + 1)
            for given, values in zip(self._given, seen, strict=True)
        ]


def _new_grid(bounds: Sequence[Bounds]) -> "GridArchive":
    from ribs.archives import GridArchive  # it takes seconds to load

    return GridArchive(solution_dim=(), dims=[CELLS] * len(bounds), ranges=bounds)
