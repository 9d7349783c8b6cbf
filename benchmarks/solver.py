"""The solver on each level of each example that is a game, or on a file of Boxoban levels."""

import argparse
import re
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import mean

import fortress
from fortress import Fortress, Placement, Solution
from fortress.examples import load_examples

BOXOBAN_GLYPHS = {"@": "@", "$": "*", ".": "X"}  # and those of the example Crates


def timed(game: Fortress, level: int = 1) -> tuple[Solution, float]:
    start = time.process_time()
    solution = fortress.solve(game, level=level)
    return solution, time.process_time() - start


def report_examples() -> None:
    print("| Game | Level | Verdict | States | CPU seconds |\n|---|---:|---|---:|---:|")
    for game in (world for world in load_examples().values() if world.playable):
        for level in range(1, game.level_count + 1):
            solution, seconds = timed(game, level)
            verdict = solution.verdict if solution.keys is None else f"{len(solution.keys)} moves"
            verdict += ", the shortest" * solution.shortest
            print(f"| {game.name} | {level} | {verdict} | {solution.states:,} | {seconds:.2f} |")


def boxoban_games(path: Path) -> Iterator[Fortress]:
    crates = load_examples()["crates"]
    for drawing in re.findall(r"(?:^#.*\n?)+", path.read_text("utf-8"), re.MULTILINE):
        rows = drawing.splitlines()
        instances = tuple(
            Placement(BOXOBAN_GLYPHS[cell], x, y)
            for y, row in enumerate(rows)
            for x, cell in enumerate(row)
            if cell in BOXOBAN_GLYPHS
        )
        walls = tuple(re.sub("[^#]", ".", row) for row in rows)
        yield replace(crates, map=walls, instances=instances)


def report_boxoban(path: Path, count: int) -> None:
    results = [timed(game) for game in list(boxoban_games(path))[:count]]
    won = sum(solution.keys is not None for solution, _ in results)
    shortest = sum(solution.shortest for solution, _ in results)
    times = [seconds for _, seconds in results]
    print(f"Won {won} of {len(results)}, and {shortest} in the fewest moves.")
    print(f"CPU seconds: a mean of {mean(times):.2f}, and at most {max(times):.2f}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boxoban", nargs="?", type=Path, help="a file of Boxoban levels")
    parser.add_argument("--levels", type=int, default=200, help="how many of them")
    arguments = parser.parse_args()
    fortress.solve(load_examples()["crates"], states=10)  # compiles, or loads what was compiled
    if arguments.boxoban:
        report_boxoban(arguments.boxoban, arguments.levels)
    else:
        report_examples()


if __name__ == "__main__":
    main()
