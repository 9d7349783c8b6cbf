"""Turns per CPU second of both engines, on one core, with coverage on.

Given a checkout of github.com/dipikarajesh18/amorphous-fortress, it times the authors' research
engine beside them, on seven of that checkout's fortresses. Without one, it uses our examples.
"""

import argparse
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from statistics import geometric_mean

import fortress
from fortress.examples import load_examples
from scripts.browser_engine import Ask, browser_engine

TICKS = 100
SEEDS_PER_CALL = 2000
PUBLISHED = [
    *(f"FORTS/{name}.txt" for name in ("HYRULE", "TWILIGHT", "equilibrium", "overpop")),
    *(f"QD_EXP/SAVED_FORTS/{name}.txt" for name in ("10_10", "50_50", "99_99")),
]

# Does some work, given a number that differs each time; returns its turns and its CPU seconds.
Sample = Callable[[int], tuple[int, float]]


def rate(sample: Sample, seconds: float) -> float:
    turns, spent, number = 0, 0.0, 0
    while spent < seconds:
        more_turns, more_time = sample(number)
        turns, spent, number = turns + more_turns, spent + more_time, number + 1
    return turns / spent


def time_python(world: fortress.Fortress, seconds: float) -> float:
    """The whole of `evaluate`, with its checking and packing; only compilation is left out."""

    def sample(number: int) -> tuple[int, float]:
        seeds = range(number * SEEDS_PER_CALL, (number + 1) * SEEDS_PER_CALL)
        start = time.process_time()
        result = fortress.evaluate([world], seeds, TICKS)
        return int(result.turns.sum()), time.process_time() - start

    fortress.evaluate([world], [0], 1)
    return rate(sample, seconds)


def time_browser(ask: Ask, world: fortress.Fortress, seconds: float) -> float:
    return float(ask("time", world, {"ticks": TICKS, "seconds": seconds})["turns_per_second"])


def time_research(checkout: Path, file: Path, seconds: float) -> float:
    """Only its ticks are timed: loading a fortress, which is slow there, is left out."""
    sys.path.insert(0, str(checkout))
    # Its modules have plain names, and one of them is `fortress`.
    ours = sys.modules.pop("fortress")
    try:
        engine_class = import_module("engine").Engine
    finally:
        sys.modules["fortress"] = ours
        sys.path.pop(0)

    def sample(seed: int) -> tuple[int, float]:
        engine = engine_class(str(checkout / "CONFIGS/gamma_config.yaml"), init_seed=seed)
        world = engine.fortress
        world.importEntityFortDef(str(file))
        world.rng_sim = import_module("numpy.random").default_rng(seed)
        turns, record_visit = 0, world.addTreeVisit

        def count_turn(instance: object) -> None:
            nonlocal turns
            turns += 1
            record_visit(instance)

        world.addTreeVisit = count_turn
        start = time.process_time()
        while world.steps < TICKS and not (world.terminate() or world.overpop()):
            engine.update(True)
        return turns, time.process_time() - start

    return rate(sample, seconds)


def measure(checkout: Path | None, seconds: float) -> dict[str, dict[str, float]]:
    files = {Path(name).stem: checkout / name for name in PUBLISHED} if checkout else {}
    published = {
        name: replace(fortress.load(file), rules="classic") for name, file in files.items()
    }
    rows = {}
    with browser_engine() as ask:
        for name, world in (published or load_examples()).items():
            print(f"timing {name}", file=sys.stderr)
            row = {"Python": time_python(world, seconds), "Node": time_browser(ask, world, seconds)}
            if checkout:
                row["Research"] = time_research(checkout, files[name], seconds)
            rows[name] = row
    return rows


def print_table(rows: dict[str, dict[str, float]]) -> None:
    engines = list(next(iter(rows.values())))
    means = {engine: geometric_mean(row[engine] for row in rows.values()) for engine in engines}
    titles = ["Fortress", *engines, *["Python ÷ Research"] * ("Research" in engines)]
    print("Thousands of turns per CPU second\n")
    print(f"| {' | '.join(titles)} |\n|---{'|---:' * (len(titles) - 1)}|")
    for name, row in {**rows, "geometric mean": means}.items():
        cells = [f"{turns / 1000:,.{int(turns < 1e6)}f}" for turns in row.values()]
        if "Research" in row:
            cells.append(f"{row['Python'] / row['Research']:,.0f}")
        print(f"| {name} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", nargs="?", type=Path, help="the research engine's folder")
    parser.add_argument("--seconds", type=float, default=2, help="CPU time for each figure")
    arguments = parser.parse_args()
    if arguments.checkout and not (arguments.checkout / "engine.py").is_file():
        parser.error(f"{arguments.checkout} has no engine.py, so it is not the research engine")
    print_table(measure(arguments.checkout, arguments.seconds))


if __name__ == "__main__":
    main()
