"""Many runs at once, for their outcomes alone."""

from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fortress.compiling.records import Table
from fortress.engine.codes import STATUSES
from fortress.engine.inputs import Numbers, Run, Seed, check_ticks, stream_for
from fortress.engine.kernel import stepper
from fortress.engine.programs import Program, pack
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
    level: int = 1,
    numbers: Numbers | None = None,
) -> Evaluation:
    """Run every fortress from every seed, on autopilot. This is the fast way to run many.

    Args:
        worlds: The fortresses.
        seeds: Text or integers, such as `range(1000)`.
        ticks: The most ticks in a run.
        rules: "online" or "classic". By default, each fortress's own.
        threads: How many cores to use. It never changes the result.
        level: Which to run, from 1.
        numbers: Starts for world numbers, by name, in place of their own.

    Returns:
        An `Evaluation`, whose arrays have a row for each fortress and a column for each seed.

    Raises:
        FormatError: A fortress has errors, or no map.
        TypeError: One fortress or one seed was given in place of a list.
        ValueError: The level or a number is unknown, or a value is outside its range.
    """
    if isinstance(worlds, Fortress):
        raise TypeError("worlds is a list of fortresses: write [world]")
    if isinstance(seeds, str | int):
        raise TypeError(f"seeds is a list of seeds: write a range, or [{seeds!r}]")
    if threads < 1:
        raise ValueError("threads must be at least 1")
    ticks = check_ticks(ticks)
    packs = [pack(world, rules, level) for world in worlds]
    programs = [packed.program for packed in packs]
    starts = [one.starts(Run.of(one.fortress, 0, None, level, numbers).starts) for one in packs]
    streams = np.array(list(map(stream_for, seeds)), np.uint64)
    outcomes = _run_all(programs, starts, streams, ticks, threads)
    return Evaluation(
        turns=outcomes["turns"].copy(),
        ticks=outcomes["ticks"].copy(),
        population=outcomes["population"].copy(),
        ends=np.array(STATUSES)[outcomes["status"]],
        node_coverage=_share(outcomes["nodes"], [program.node_count for program in programs]),
        edge_coverage=_share(outcomes["edges"], [program.edge_count for program in programs]),
    )


def outcomes_of(
    program: Program, streams: Table, ticks: int, starts: Mapping[int, int] | None = None
) -> Table:
    """For a run from each stream: its `turns`, `ticks`, last `population` and `status`, and how
    many `nodes` and `edges` it visited. Nearly all of this is without the GIL.
    """
    outcomes = np.empty(len(streams), stepper.OUTCOME)
    state = program.new_state(starts, lists_events=False)
    stepper.run_batch(state, streams, ticks, outcomes)
    return outcomes


def _run_all(
    programs: list[Program], starts: list[dict[int, int]], streams: Table, ticks: int, threads: int
) -> Table:
    outcomes = np.zeros((len(programs), len(streams)), stepper.OUTCOME)
    even = outcomes.size // (_SHARES_PER_THREAD * threads) if threads > 1 else len(streams)
    runs = max(1, min(_TICKS_PER_SHARE // max(ticks, 1), even))

    def run_share(share: tuple[int, slice]) -> None:
        row, columns = share
        outcomes[row, columns] = outcomes_of(programs[row], streams[columns], ticks, starts[row])

    firsts = range(0, len(streams), runs)
    shares = [(row, slice(at, at + runs)) for row in range(len(programs)) for at in firsts]
    with ThreadPoolExecutor(threads) as pool:
        list((map if threads == 1 else pool.map)(run_share, shares))
    return outcomes


def _share(visited: Table, totals: list[int]) -> NDArray[np.float64]:
    """Visited over total, row by row; 1 where there is nothing to visit."""
    total = np.array(totals).reshape(-1, 1)
    return np.where(total > 0, visited / np.maximum(total, 1), 1.0)
