"""The loop of `evolve`: children are swept, and scored by the user's objective."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from numbers import Real
from typing import SupportsFloat

import numpy as np
import pandas as pd

from fortress.experiments.changes import Changes, start_of
from fortress.experiments.plans import Plan, column_name
from fortress.experiments.populations import Archive, Candidate, Population
from fortress.experiments.running import Share, job_for, recorder_of
from fortress.experiments.tables import table_of
from fortress.model.fortress import Fortress
from fortress.search.evolution.executors import Pool

_TRIES_FOR_A_CHILD = 20
_FINALISTS = 8
_FRESH_SEEDS = range(10**6, 10**9)


@dataclass
class Search:
    plan: Plan
    objective: Callable[[pd.DataFrame], SupportsFloat]
    changes: Changes
    population: Population
    axes: Sequence[str]  # the columns that place a world in the archive
    rng: random.Random
    pool: Pool
    history: list[dict[str, float]] = field(default_factory=list)
    _tried: set[Fortress] = field(default_factory=set)

    def step(self, batch: int) -> None:
        """One generation. The first is the world that was given."""
        worlds = [*self._children(batch)] if self.history else [self.plan.world]
        self._tried.update(worlds)
        scored = self._score(worlds, self.plan)
        self.population.add(scored)
        best = self.population.ranked[0]
        scores = [one.score for one in scored if one.score > -math.inf]
        self.history.append(
            {
                "generation": len(self.history),
                "evaluations": len(self._tried),
                "best": _reported(best.score),
                "mean": float(np.mean(scores)) if scores else math.nan,
            }
        )

    def finalists(self) -> list[Candidate]:
        """The best first. Fresh seeds break ties, since a full score may hide a narrow escape.

        If they tie too, the world that was given wins: a change that gains nothing is no finding.
        """
        given, ranked = self.plan.world, self.population.ranked
        best = sorted(ranked, key=lambda one: (-one.score, one.world is not given))[:_FINALISTS]
        again = self._score([one.world for one in best], self._on_fresh_seeds())
        second = {one.world: one.score for one in again}
        return sorted(best, key=lambda one: (-one.score, -second[one.world]))

    def unseen_score(self, world: Fortress) -> float:
        return _reported(self._score([world], self._on_fresh_seeds())[0].score)

    def table(self, candidates: Sequence[Candidate]) -> pd.DataFrame:
        """A number or a measure that has another column's name stands in brackets."""
        columns: dict[str, object] = {
            "score": [_reported(one.score) for one in candidates],
            "world": [one.world for one in candidates],
        }
        starts = {
            name: [start_of(one.world, name) for one in candidates] for name in self.changes.numbers
        }
        measures = {
            name: [one.measures[place] for one in candidates]
            for place, name in enumerate(self.axes)
        }
        for name, values in (*starts.items(), *measures.items()):
            columns[column_name(name, columns)] = values
        return pd.DataFrame(columns)

    def archive(self) -> pd.DataFrame | None:
        if not isinstance(self.population, Archive):
            return None
        elites = self.population.elites
        return self.table([*elites.values()]).set_axis(
            pd.MultiIndex.from_tuples([*elites], names=[f"cell of {axis}" for axis in self.axes])
        )

    def _children(self, batch: int) -> Iterator[Fortress]:
        """Fewer, if little is left that has not been tried."""
        for _ in range(batch):
            for _try in range(_TRIES_FOR_A_CHILD):
                child = self.changes.mutate(self.rng, self.population.draw_parent(self.rng))
                if child not in self._tried:
                    self._tried.add(child)
                    yield child
                    break

    def _score(self, worlds: Sequence[Fortress], plan: Plan) -> list[Candidate]:
        runs = range(plan.runs)
        plans = [replace(plan, world=world) for world in worlds]
        recordings = self.pool.stream(job_for(one, recorder_of(one), runs) for one in plans)
        candidates = []
        for one, rows in zip(plans, recordings, strict=True):
            table = table_of(one, Share(runs, rows))
            lasts = np.cumsum(rows.lengths) - 1
            measures = tuple(float(table[axis].iloc[lasts].mean()) for axis in self.axes)
            candidates.append(Candidate(one.world, self._judge(table), measures))
        return candidates

    def _judge(self, table: pd.DataFrame) -> float:
        try:
            return _as_score(self.objective(table))
        except KeyError as failure:
            failure.add_note(f"The table has {[*table.columns]}. Name any other measure in record.")
            raise

    def _on_fresh_seeds(self) -> Plan:
        seen = set(map(str, self.plan.seeds))
        drawn = self.rng.sample(_FRESH_SEEDS, 2 * len(self.plan.seeds))
        fresh = [seed for seed in drawn if str(seed) not in seen][: len(self.plan.seeds)]
        is_text = isinstance(self.plan.seeds[0], str)
        return replace(self.plan, seeds=[*map(str, fresh)] if is_text else fresh)


def _as_score(given: object) -> float:
    if not isinstance(given, Real | np.bool):
        raise TypeError(f"the objective must give one number, and it gave a {type(given).__name__}")
    return -math.inf if math.isnan(given) else float(given)


def _reported(score: float) -> float:
    return math.nan if score == -math.inf else score
