"""Three classic models, here and as Mesa's own examples have them, with set-up on both sides."""

import time
from collections.abc import Callable
from statistics import median

from mesa import batch_run
from mesa.examples.advanced.wolf_sheep.model import WolfSheep
from mesa.examples.basic.conways_game_of_life.model import ConwaysGameOfLife
from mesa.examples.basic.schelling.model import Schelling
from mesa.experimental.devs import ABMSimulator

import fortress

SEEDS = range(9)

_GRAZING = """\
-- FORTRESS --
wrap: yes
turns: shuffled

-- FORTRESS NUMBERS --
regrowth: 30

s - Sheep
-- NODES --
0: move, change energy by -1
-- WHENEVER --
touch g then take g here, add _ here, change energy by 4
energy < 0 then die
chance 4 then set energy to energy / 2, clone here
-- NUMBERS --
energy: random 0 to 8

w - Wolf
-- NODES --
0: move, change energy by -1
-- WHENEVER --
touch s then take s here, change energy by 20
energy < 0 then die
chance 5 then set energy to energy / 2, clone here
-- NUMBERS --
energy: random 0 to 40

g - Grass
-- NODES --
0: idle

_ - Earth
-- NODES --
0: idle
-- WHENEVER --
after regrowth then become g

-- FORTRESS SCATTER --
g: 312
_: rest
s: 60
w: 40
"""
_HOUSEHOLD = """\
{me}
-- NODES --
0: idle
-- WHENEVER --
3 * count {me} around < 2 * count {other} around then move anywhere

"""
_SEGREGATION = f"""\
-- FORTRESS --
solid: a b
turns: shuffled

{_HOUSEHOLD.format(me="a", other="b")}{_HOUSEHOLD.format(me="b", other="a")}\
-- FORTRESS SCATTER --
a: 500
b: 500
"""
_LIFE = """\
-- FORTRESS --
wrap: yes

O
-- NODES --
0: idle
-- WHENEVER --
count O around / 2 != 1 then become _

_
-- NODES --
0: idle
-- WHENEVER --
count O around = 3 then become O

-- FORTRESS SCATTER --
O: 500
_: rest
"""


def mesas_grazing(seed: int, steps: int) -> None:
    simulator = ABMSimulator()
    WolfSheep(25, 25, initial_sheep=60, initial_wolves=40, seed=seed, simulator=simulator)
    simulator.run_for(steps)


class MesasBatchedGrazing:
    """`batch_run` only calls `step`, and the grass grows only if the simulator runs."""

    running = True

    def __init__(self, regrowth: int, seed: int) -> None:
        self._simulator = ABMSimulator()
        animals = {"initial_sheep": 60, "initial_wolves": 40}
        self._model = WolfSheep(
            25, 25, **animals, grass_regrowth_time=regrowth, seed=seed, simulator=self._simulator
        )

    def step(self) -> None:
        self._simulator.run_for(1)

    def __getattr__(self, name: str) -> object:
        return getattr(self._model, name)


def mesas_segregation(seed: int, steps: int) -> None:
    model = Schelling(40, 40, density=0.625, seed=seed)
    for _ in range(steps):
        model.step()


def mesas_life(seed: int, steps: int) -> None:
    model = ConwaysGameOfLife(50, 50, seed=seed)
    for _ in range(steps):
        model.step()


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def in_a_room(cast: str, side: int) -> fortress.Fortress:
    room = "\n".join(fortress.blank_map(side + 2, side + 2))
    return fortress.parse(f"{cast}\n-- INIT FORT --\n{room}\n")


def compare_sweeps() -> None:
    """Ten values at a time on each side, since the machine's speed drifts."""
    world, seeds = in_a_room(_GRAZING, 25), range(30)
    fortress.sweep(world, seeds=[0])
    ours = theirs = 0.0
    our_rows = their_rows = 0
    for first in range(11, 61, 10):
        vary = {"regrowth": range(first, first + 10)}
        start = time.process_time()
        our_rows += len(fortress.sweep(world, vary, seeds, 100, threads=1, progress=False))
        middle = time.process_time()
        options = {"data_collection_period": 1, "max_steps": 100, "display_progress": False}
        their_rows += len(batch_run(MesasBatchedGrazing, vary | {"seed": seeds}, 1, **options))
        ours, theirs = ours + middle - start, theirs + time.process_time() - middle
    times = (theirs / their_rows) / (ours / our_rows)
    print(f"50 values × 30 seeds: {ours:.1f} s here, {theirs:.0f} s in Mesa")
    print(f"That is {our_rows:,} and {their_rows:,} rows, and {times:.0f} times as fast a row")


def compare(name: str, cast: str, side: int, steps: int, mesas: Callable[[int, int], None]) -> None:
    world = in_a_room(cast, side)
    if (fortress.evaluate([world], SEEDS, steps).ticks < steps).any():
        raise SystemExit(f"{name} ended early, so the times would not compare")
    pairs = [
        (seconds(fortress.evaluate, [world], [seed], steps), seconds(mesas, seed, steps))
        for seed in SEEDS
    ]
    ours, theirs = (1000 * median(times) for times in zip(*pairs, strict=True))
    print(f"{name}: {ours:.1f} ms here, {theirs:.0f} ms in Mesa, {theirs / ours:.0f} times")


if __name__ == "__main__":
    compare("Wolves and sheep", _GRAZING, 25, 100, mesas_grazing)
    compare("Schelling", _SEGREGATION, 40, 20, mesas_segregation)
    compare("Life", _LIFE, 50, 100, mesas_life)
    compare_sweeps()
