"""How many states a second the solver visits, on each example that is a game."""

import time
from statistics import median

import fortress
from fortress.examples import load_examples

REPEATS = 5


def main() -> None:
    games = [world for world in load_examples().values() if world.playable]
    fortress.solve(games[0], states=10)  # compiles, or loads what was compiled
    print("| Game | Verdict | States | States a second |\n|---|---|---:|---:|")
    for game in games:
        times: list[float] = []
        while len(times) < REPEATS and sum(times) < REPEATS:
            start = time.perf_counter()
            solution = fortress.solve(game)
            times.append(time.perf_counter() - start)
        verdict = solution.verdict if solution.keys is None else f"{len(solution.keys)} moves"
        verdict += ", the shortest" * solution.shortest
        rate = round(solution.states / median(times), -3)
        print(f"| {game.name} | {verdict} | {solution.states:,} | {rate:,.0f} |")


if __name__ == "__main__":
    main()
