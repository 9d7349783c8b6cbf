"""The files that a search leaves."""

import csv
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fortress.model.fortress import Fortress
from fortress.search.evolution import hillclimb, map_elites, plots
from fortress.search.evolution.atlas import atlas_of
from fortress.search.evolution.map_elites import CELLS, STREAMS, MapElites
from fortress.search.evolution.scoring import Score
from fortress.text import dumps

VERSION = 1
# All that any search writes beside its checkpoint.
NAMES = (
    *("best.txt", "summary.json", "history.csv", "fitness.png"),
    *("elites", "archive.csv", "archive.png", "atlas.html"),
    *(f"{column}.png" for column in (*hillclimb.HISTORY, *map_elites.HISTORY)),
)

Summary = dict[str, object]
AtlasPage = Callable[[Mapping[str, object]], str]


class Trial(NamedTuple):
    seed: str
    best: Fortress
    figures: dict[str, float]
    history: NDArray[np.float64]


def figures_of(fitness: float, score: Score, evaluations: int) -> dict[str, float]:
    coverage = {"node_coverage": score.node_coverage, "edge_coverage": score.edge_coverage}
    return {"fitness": fitness, **coverage, "evaluations": evaluations}


def write_fortress(path: Path, fortress: Fortress) -> None:
    path.write_text(dumps(fortress), encoding="utf-8")


def write_experiment(
    folder: Path, search: str, trials: list[Trial], columns: Sequence[str]
) -> Summary:
    """The figures at the top of the summary are those of best.txt, the best of any trial."""
    best = max(trials, key=lambda trial: trial.figures["fitness"])
    each = {name: [trial.figures[name] for trial in trials] for name in best.figures}
    summary: Summary = {
        "version": VERSION,
        "search": search,
        "seed": best.seed,
        "generations": len(best.history) - 1,
        **best.figures,
        "evaluations": sum(each["evaluations"]),
        "mean": {name: fmean(values) for name, values in each.items()},
        "sd": {name: stdev(values) for name, values in each.items()} if trials[1:] else None,
        "trials": [{"seed": trial.seed, **trial.figures} for trial in trials],
    }
    write_fortress(folder / "best.txt", best.best)
    rows = (
        (number, generation, *row)
        for number, trial in enumerate(trials, start=1)
        for generation, row in enumerate(trial.history.tolist())
    )
    _write_table(folder / "history.csv", ["trial", "generation", *columns], rows)
    curves = dict(
        zip(columns, np.stack([trial.history.T for trial in trials], axis=1), strict=True)
    )
    fitness = {"best": curves.pop("best_fitness"), "current": curves.pop("current_fitness")}
    plots.plot_history(folder / "fitness.png", "fitness", fitness)
    for name, curve in curves.items():
        title = name.replace("_", " ")
        plots.plot_history(folder / f"{name}.png", title, {title: curve})
    (folder / "summary.json").write_text(json.dumps(summary, indent=2) + "\n", encoding="utf-8")
    return summary


def write_archive(folder: Path, search: MapElites, draw_atlas: AtlasPage) -> Trial:
    elites = search.elites()
    history = search.state.history
    seed = str(STREAMS[0])
    (folder / "elites").mkdir(exist_ok=True)
    fitness = np.full((CELLS, CELLS), np.nan)
    rows = []
    for cell, elite in elites.items():
        name = "_".join(map(str, cell))
        fortress = search.space.fortress(elite.genome, f"Elite {name}", seed)
        write_fortress(folder / "elites" / f"{name}.txt", fortress)
        fitness[cell] = elite.score.coverage
        rows.append((name, elite.score.coverage, *elite.measures))
    _write_table(folder / "archive.csv", ["cell", "fitness", *search.measures], rows)
    plots.plot_archive(folder / "archive.png", fitness, search.measures, search.bounds)
    (folder / "atlas.html").write_text(draw_atlas(atlas_of(search)), encoding="utf-8")
    genome, score, _ = max(elites.values(), key=lambda elite: elite.score.coverage)
    figures = figures_of(score.coverage, score, len(history) * search.batch)
    figures |= {"qd_score": float(history[-1, -2]), "filled_cells": len(elites)}
    return Trial(search.seed, search.space.fortress(genome, "The fittest", seed), figures, history)


def _write_table(path: Path, titles: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([titles, *rows])
