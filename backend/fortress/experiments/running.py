"""Runs a plan in shares, on threads or a cluster, and gives its rows in order."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from typing import NamedTuple, NoReturn

import numpy as np
from tqdm import tqdm

from fortress.compiling.records import Table
from fortress.engine.inputs import stream_for
from fortress.engine.recordings import Recorder, Recording
from fortress.experiments.plans import Plan
from fortress.extras import require_research
from fortress.search.evolution import executors
from fortress.search.evolution.executors import Pool

# Compiled code cannot be interrupted, so a share is at most about a third of a second.
_TURNS_IN_A_SHARE = 20_000_000
_VALUES_IN_A_SHARE = 250_000
_SHARES_PER_WORKER = 16  # so that none is left with much while the others have finished


class Share(NamedTuple):
    runs: range
    rows: Recording


def open_pool(threads: int | None, scheduler: str | None) -> AbstractContextManager[Pool]:
    if scheduler:
        require_research("distributed")
        return executors.cluster(scheduler)
    if threads is not None and threads < 1:
        raise ValueError("threads must be at least 1")
    return executors.threads(threads or os.cpu_count() or 1)


def progress_bar(total: int, unit: str, wanted: bool | None) -> "tqdm[NoReturn]":
    """By default it shows in a terminal or a notebook, and only after a second."""
    is_watched = sys.stderr.isatty() or "ipykernel" in sys.modules
    is_shown = is_watched if wanted is None else wanted
    return tqdm(total=total, unit=f" {unit}", disable=not is_shown, delay=0 if wanted else 1)


def run_plan(plan: Plan, pool: Pool, progress: bool | None) -> Iterator[Share]:
    size = _share_size(plan, pool.size())
    recorder = recorder_of(plan)
    firsts = range(0, plan.runs, size)

    def runs_from(first: int) -> range:
        return range(first, min(first + size, plan.runs))

    jobs = (job_for(plan, recorder, runs_from(first)) for first in firsts)
    with progress_bar(plan.runs, "runs", progress) as bar:
        for first, rows in zip(firsts, pool.stream(jobs), strict=True):
            bar.update(len(rows.lengths))
            yield Share(runs_from(first), rows)


def recorder_of(plan: Plan) -> Recorder:
    return Recorder.of(plan.world, plan.level, [*plan.measures.values()])


def job_for(plan: Plan, recorder: Recorder, runs: range) -> Callable[[], Recording]:
    *varied, seeds = settings_of(plan, runs)
    names = [number.name for number in plan.world.numbers]
    own = np.array([number.start for number in plan.world.numbers], np.int32)
    starts = np.tile(own, (len(runs), 1))
    for name, values in zip(plan.vary, varied, strict=True):
        starts[:, names.index(name)] = values
    streams = np.array([stream_for(seed) for seed in seeds.tolist()], np.uint64)
    return partial(recorder.record, streams, starts, plan.ticks, plan.every)


def settings_of(plan: Plan, runs: range) -> list[Table]:
    """The value of each varied number in each of the runs, and then their seeds."""
    places = np.unravel_index(np.arange(runs.start, runs.stop), plan.shape)
    choices = *plan.vary.values(), plan.seeds
    return [
        np.array([values[place] for place in chosen.tolist()])
        for values, chosen in zip(choices, places, strict=True)
    ]


def _share_size(plan: Plan, workers: int) -> int:
    turns = max(1, plan.ticks) * plan.world.level(plan.level).population_cap
    values = plan.rows_in_a_run * len(plan.columns)
    even = plan.runs // (_SHARES_PER_WORKER * workers) if workers > 1 else plan.runs
    return max(1, min(_TURNS_IN_A_SHARE // turns, _VALUES_IN_A_SHARE // values, even))
