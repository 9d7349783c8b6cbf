"""How the stepper scales: with a second thread, and with the size of a crowded map."""

import random
import time
from statistics import median

import fortress

REPEATS = 9
TURNS = 5_000_000

_RIVAL = """\
{me}
-- NODES --
0: move
1: chase {other}
2: flee {other}
-- EDGES --
0-1: within {other} 4
1-2: within {other} 1
2-0: step 3

"""


def crowd(width: int, height: int) -> fortress.Fortress:
    """A third of the floor holds two entities that chase, flee and sense each other."""
    floor = (width - 2) * (height - 2)
    cells = random.Random(1).sample("ab" * (floor // 6) + "." * (floor - floor // 6 * 2), floor)
    rows = ["".join(cells[start : start + width - 2]) for start in range(0, floor, width - 2)]
    walled = "\n".join(["#" * width, *(f"#{row}#" for row in rows), "#" * width])
    cast = _RIVAL.format(me="a", other="b") + _RIVAL.format(me="b", other="a")
    return fortress.parse(f"{cast}-- INIT FORT --\n{walled}\n")


def seconds_a_turn(world: fortress.Fortress, threads: int = 1) -> float:
    seeds = range(TURNS // (100 * len(world.instances)) // 2 * 2)
    start = time.perf_counter()
    turns = fortress.evaluate([world], seeds, threads=threads).turns.sum()
    return (time.perf_counter() - start) / int(turns)


def main() -> None:
    small, large = crowd(16, 8), crowd(64, 64)
    fortress.evaluate([small], [0], 1)
    rounds = [
        (seconds_a_turn(small), seconds_a_turn(small, threads=2), seconds_a_turn(large))
        for _ in range(REPEATS)
    ]
    print(f"A turn on 16 by 8: {1e9 * median(one for one, _, _ in rounds):.0f} ns")
    print(f"Two threads over one: {median(one / two for one, two, _ in rounds):.2f}")
    print(f"A turn on 64 by 64 over that: {median(wide / one for one, _, wide in rounds):.2f}")


if __name__ == "__main__":
    main()
