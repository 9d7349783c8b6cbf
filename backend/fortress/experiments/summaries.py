"""Means and spreads over the seeds, gathered a share at a time, for a sweep's plot."""

import math

import numpy as np

from fortress.compiling.records import Table
from fortress.engine.codes import StatusCode
from fortress.experiments.plans import Plan
from fortress.experiments.running import Share

MOST_CURVES = 8
_MOST_POINTS = 400  # on a curve


class Moments:
    """Of the values that are not missing, as [measure, …]."""

    def __init__(self, *shape: int) -> None:
        self._count, self._sum, self._squares = np.zeros((3, *shape))
        self._least, self._most = np.full((2, *shape), np.nan)

    def add(self, places: Table, values: Table) -> None:
        """`values` is [measure, run, …], and `places` says where each run belongs."""
        known = np.nan_to_num(values)
        sums = (self._count, ~np.isnan(values)), (self._sum, known), (self._squares, known**2)
        for totals, more in sums:
            np.add.at(totals.swapaxes(0, 1), places, more.swapaxes(0, 1))
        for bound, bounds in (np.fmin, self._least), (np.fmax, self._most):
            bound.at(bounds.swapaxes(0, 1), places, values.swapaxes(0, 1))

    @property
    def mean(self) -> Table:
        return self._divided(self._sum, self._count)

    @property
    def deviation(self) -> Table:
        """The sample's, or 0 for a single value."""
        squares = (self._squares - self._sum * self.mean).clip(0)
        return np.sqrt(self._divided(squares, np.maximum(self._count - 1, 1)))

    @property
    def band(self) -> Table:
        """[measure, side, …]: one deviation from the mean, but within the values."""
        low, high = self.mean - self.deviation, self.mean + self.deviation
        return np.stack([np.fmax(low, self._least), np.fmin(high, self._most)], axis=1)

    @staticmethod
    def _divided(sums: Table, counts: Table) -> Table:
        quotients: Table = np.divide(sums, counts, np.full_like(sums, np.nan), where=counts > 0)
        return quotients


class Summary:
    """A run that has ended keeps its last values, or the means would be of the survivors alone."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        combinations = math.prod(plan.shape[:-1])
        has_curves = plan.rows_in_a_run > 1 and len(plan.vary) < 2
        self.curved = _spaced(combinations, MOST_CURVES if has_curves else 0)
        self._rows = _spaced(plan.rows_in_a_run, _MOST_POINTS)
        self.ticks = np.minimum(self._rows * (plan.every or 0), plan.ticks)
        self.last = Moments(len(plan.measures), combinations)
        self.over_time = Moments(len(plan.measures), len(self.curved), len(self._rows))
        self.ended_early = 0
        self.cut_short = np.zeros(combinations, bool)  # by overpopulation, in any run

    def add(self, share: Share) -> None:
        rows = share.rows
        combinations = np.array(share.runs) // len(self.plan.seeds)
        lasts = np.cumsum(rows.lengths) - 1
        self.ended_early += int((rows.ticks[lasts] < self.plan.ticks).sum())
        self.cut_short[combinations[rows.statuses[lasts] == StatusCode.OVERPOPULATION]] = True
        self.last.add(combinations, rows.values[:, lasts])
        chosen = np.isin(combinations, self.curved)
        firsts = (lasts + 1 - rows.lengths)[chosen, None]
        points = np.minimum(firsts + self._rows, lasts[chosen, None])
        curves = np.searchsorted(self.curved, combinations[chosen])
        self.over_time.add(curves, rows.values[:, points])


def _spaced(count: int, most: int) -> Table:
    """Places among so many, evenly from the first to the last."""
    places: Table = np.linspace(0, count - 1, min(count, most)).round().astype(np.int64)
    return places
