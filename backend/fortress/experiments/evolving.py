from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, SupportsFloat

from fortress.engine.inputs import Seed, resolve_seed, seeded_random
from fortress.experiments.changes import Changeable, Changes
from fortress.experiments.plans import RUN_COLUMNS, Plan, column_name, usual_measures
from fortress.experiments.populations import Archive, Bounds, Population
from fortress.experiments.sweeps import check_fits_in_memory
from fortress.extras import require_research
from fortress.model.checks.validation import require_runnable
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.model.prose.differences import describe_changes

if TYPE_CHECKING:
    import pandas as pd

_MOST_AXES = 3
_MOST_EVALUATIONS = 1_000_000


@dataclass(frozen=True, eq=False)
class Evolution:
    """What `evolve` found.

    Attributes:
        worlds: The best, in order, up to eight.
        scores: What the objective gave each of them.
        unseen_score: What it gives the first on as many seeds that played no part in the search.
        changes: How the first differs from the world that was given, in sentences.
        history: A row for each `generation`: the `evaluations` so far, the `best` score so far,
            and the `mean` of its children.
        archive: With `measures`, a row for each filled cell, with its `world` and `score`.
        seed: The search's own, even if it was picked at random.
    """

    worlds: list[Fortress]
    scores: list[float]
    unseen_score: float
    changes: list[str]
    history: "pd.DataFrame"
    archive: "pd.DataFrame | None"
    seed: str

    @property
    def best(self) -> Fortress:
        return self.worlds[0]

    @property
    def score(self) -> float:
        return self.scores[0]

    def __repr__(self) -> str:
        first = self.history["best"].iloc[0]
        scores = f"{first:.4g} to {self.score:.4g}, and {self.unseen_score:.4g} on unseen seeds"
        return f"<Evolution: from {scores}>"


def evolve(
    world: Fortress,
    objective: Callable[["pd.DataFrame"], SupportsFloat],
    *,
    change: Changeable = None,
    seeds: Iterable[Seed] = range(10),
    ticks: int = 100,
    generations: int = 20,
    seed: Seed = RANDOM_SEED,
    batch: int = 10,
    measures: Iterable[str] | Mapping[str, Bounds | None] | None = None,
    record: Iterable[str] = (),
    every: int | None = 1,
    level: int = 1,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: bool | None = None,
) -> Evolution:
    """Search for variants of a fortress that do better by your own objective.

    Args:
        world: The fortress to start from.
        objective: Takes one candidate's table, as `sweep` gives it, and gives a number to maximise.
        change: The world numbers that may differ, and the entities whose rules may, by name or
            glyph. "numbers" and "rules" stand for all. A dictionary can give a number's least and
            most. By default, the sliders, or the rules if there are none.
        seeds: Every candidate runs on these.
        ticks: The most ticks in a run.
        generations: How many follow the world that was given.
        seed: The search's own. The same seed gives the same result. By default, a fresh one.
        batch: The children in a generation.
        measures: One to three, to keep an archive by their means at the runs' ends. A dictionary
            can give each one's least and most.
        record: Measures for the objective's table, besides those and the usual ones.
        every: As in `sweep`.
        level: Which to run, from 1.
        threads: How many cores to use. By default, all. It never changes the result.
        scheduler: The address of a Dask cluster to run the candidates on instead.
        progress: Whether to show a bar. By default, only in a terminal or a notebook.

    Returns:
        An `Evolution`, with the best worlds and the history.

    Raises:
        FormatError: The fortress has errors, or no map.
        ValueError: A name is unknown, a value is outside its range, or the search is too large.
    """
    require_runnable(world)
    if not callable(objective):
        raise TypeError(
            'the objective is a function, such as lambda table: table["count W"].mean()'
        )
    changes, axes = Changes.of(world, change), _axes(measures)
    recorded = [*usual_measures(world), *axes, *([record] if isinstance(record, str) else record)]
    plan = Plan.of(changes.within_bounds(world), None, seeds, ticks, recorded, every, level)
    check_fits_in_memory(plan)
    if batch < 1:
        raise ValueError("batch must be at least 1")
    if not 0 <= generations * batch <= _MOST_EVALUATIONS:
        raise ValueError(f"generations × batch must be from 0 to {_MOST_EVALUATIONS:,}")
    require_research("pandas", "tqdm", *["ribs"] * bool(axes))
    import pandas as pd

    from fortress.experiments.running import open_pool, progress_bar
    from fortress.experiments.searches import Search

    seed = resolve_seed(seed)
    population = Archive(axes) if axes else Population()
    columns = [column_name(axis, RUN_COLUMNS) for axis in axes]
    with (
        open_pool(threads, scheduler) as pool,
        progress_bar(generations + 1, "generations", progress) as bar,
    ):
        search = Search(plan, objective, changes, population, columns, seeded_random(seed), pool)
        for _ in range(generations + 1):
            search.step(batch)
            bar.set_postfix(best=search.history[-1]["best"], refresh=False)
            bar.update()
        finalists = search.finalists()
        best = finalists[0].world
        return Evolution(
            [one.world for one in finalists],
            search.table(finalists)["score"].tolist(),
            search.unseen_score(best),
            describe_changes(world, best),
            pd.DataFrame(search.history),
            search.archive(),
            seed,
        )


def _axes(given: Iterable[str] | Mapping[str, Bounds | None] | None) -> dict[str, Bounds | None]:
    names = [given] if isinstance(given, str) else given or ()
    axes: dict[str, Bounds | None] = (
        dict(names) if isinstance(names, Mapping) else dict.fromkeys(names)
    )
    if len(axes) > _MOST_AXES:
        raise ValueError(f"an archive has at most {_MOST_AXES} measures: put the others in record")
    for name, bounds in axes.items():
        if bounds is not None and not (len(bounds) == 2 and bounds[0] < bounds[1]):
            raise ValueError(f"give {name} a least and a larger most, as in (0, 100)")
    return axes
