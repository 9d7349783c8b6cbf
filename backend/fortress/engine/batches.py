"""Many runs at once, for their outcomes alone."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fortress.engine.inputs import Seed, check_ticks, initial_stream, resolve_seed
from fortress.engine.kernel import layout, stepper
from fortress.engine.kernel.layout import Program, Table
from fortress.engine.packing import empty_world, pack
from fortress.engine.simulation import STATUSES
from fortress.model.fortress import Fortress, Rules

# Compiled code cannot be interrupted, so it gets the work in shares of about this many ticks.
_TICKS_PER_SHARE = 50_000
# So that no thread is left with much while the others have finished.
_SHARES_PER_THREAD = 16


@dataclass(frozen=True, eq=False)
class Evaluation:
    """How each run went. Every array has a row for each fortress and a column for each seed."""

    turns: NDArray[np.int64]
    ticks: NDArray[np.int64]
    population: NDArray[np.int64]
    ends: NDArray[np.str_]  # "running" where the ticks ran out first
    node_coverage: NDArray[np.float64]
    edge_coverage: NDArray[np.float64]


def evaluate(
    worlds: Iterable[Fortress],
    seeds: Iterable[Seed],
    ticks: int = 100,
    *,
    rules: Rules | None = None,
    threads: int = 1,
) -> Evaluation:
    """Run every fortress from every seed, on autopilot. `threads` never changes the result."""
    if isinstance(worlds, Fortress):
        raise TypeError("worlds is a list of fortresses: write [world]")
    if isinstance(seeds, str | int):
        raise TypeError(f"seeds is a list of seeds: write [{seeds!r}], or a range")
    if threads < 1:
        raise ValueError("threads must be at least 1")
    ticks = check_ticks(ticks)
    programs = [pack(world, rules).program for world in worlds]
    streams = np.array([initial_stream(resolve_seed(seed)) for seed in seeds], np.uint64)
    outcomes = _run_all(programs, streams, ticks, threads)
    return Evaluation(
        turns=outcomes["turns"].copy(),
        ticks=outcomes["ticks"].copy(),
        population=outcomes["population"].copy(),
        ends=np.array(STATUSES)[outcomes["status"]],
        node_coverage=_share(outcomes["nodes"], [len(program.nodes) for program in programs]),
        edge_coverage=_share(outcomes["edges"], [len(program.edges) for program in programs]),
    )


def _run_all(programs: list[Program], streams: Table, ticks: int, threads: int) -> Table:
    outcomes = np.zeros((len(programs), len(streams)), layout.OUTCOME)
    even = outcomes.size // (_SHARES_PER_THREAD * threads) if threads > 1 else len(streams)
    runs = max(1, min(_TICKS_PER_SHARE // max(ticks, 1), even))

    def run_share(share: tuple[int, slice]) -> None:
        row, columns = share
        world = empty_world(programs[row])
        stepper.run_batch(world, streams[columns], ticks, outcomes[row, columns])

    starts = range(0, len(streams), runs)
    shares = [(row, slice(at, at + runs)) for row in range(len(programs)) for at in starts]
    with ThreadPoolExecutor(threads) as pool:
        list((map if threads == 1 else pool.map)(run_share, shares))
    return outcomes


def _share(visited: Table, totals: list[int]) -> NDArray[np.float64]:
    """Visited over total, row by row; 1 where there is nothing to visit."""
    total = np.array(totals).reshape(-1, 1)
    return np.where(total > 0, visited / np.maximum(total, 1), 1.0)
