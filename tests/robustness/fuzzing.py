"""Damages files at random, and puts whatever still reads through every compiled loop.

The test runs it in a process of its own, with numba's bounds checks on.
"""

import random
import sys
from contextlib import suppress

import numpy as np
import pytest

import fortress
from benchmarks.lab import creatures, tag
from fortress.engine.kernel import stepper
from fortress.engine.programs import pack
from fortress.examples import load_examples
from fortress.model.vocabulary import ACTIONS, CONDITIONS
from fortress.text import read
from tests.support.random_rules import random_fortress_2
from tests.support.strategies import random_fortress
from tests.support.texts import POND, filled_map

SCRAPS = [
    *ACTIONS,
    *CONDITIONS,
    *"#.:-[],/\\\"' \t\r\n\0\ufeff\u0301\u202e\ud800🐺猫",
    *("0", "-1", "63", "64", "65", "32767", "65536", "1000000", "9" * 5000, "٣", "²", "1e9"),
    *(
        f"\n-- {title} --\n"
        for title in ("NODES", "EDGES", "INIT FORT", "INIT ENT POS", "FORTRESS")
    ),
]
FULL = "a\n-- NODES --\n0: move\n1: clone\n2: transform a\n3: push a\n-- EDGES --\n"
FULL += "0-1: chance 40\n0-2: within a 1000000\n1-3: none\n3-0: none\n"


def damaged(rng, text):
    for _ in range(rng.choice((1, 1, 2, 8))):
        at, lines = rng.randrange(len(text) + 1), text.split("\n")
        match rng.randrange(5):
            case 0:
                text = text[:at] + text[at + rng.randint(1, 30) :]
            case 1:
                text = text[:at] + rng.choice(SCRAPS) + text[at + rng.randint(0, 2) :]
            case 2:
                text = text[:at] + rng.choice(text or " ") + text[at + 1 :]
            case 3:
                lines.insert(rng.randrange(len(lines)), rng.choice(lines))
                text = "\n".join(lines)
            case 4:
                del lines[rng.randrange(len(lines))]
                text = "\n".join(lines)
    return text


def exercise(world, seed):
    assert fortress.parse(fortress.dumps(world)) == world
    for rules in ("online", "classic") if world.version == 1 else ("online",):
        fortress.evaluate([world], [seed], 60, rules=rules)
    if seed % 20 == 0:
        fortress.solve(world, seed, states=300)
        for one in (entity for entity in world.entities if entity.playable):
            with suppress(ValueError):
                fortress.teach(world, one.glyph, [(seed, "RDLU.A" * 5)], seed)
    if seed % 100 == 0 and world.instances:
        fortress.breed(world, seed)


def main(files):
    broken = pack(fortress.parse(POND)).program.new_state()
    broken.placements["entity"] = 99
    with pytest.raises(IndexError):  # or the checks are off, and this proves nothing
        stepper.restart(broken, np.uint64(0))
    extremes = [FULL + filled_map("a", *size) for size in ((3, 3), (64, 3), (3, 64), (64, 64))]
    worlds = [*load_examples().values(), *map(random_fortress, range(60))]
    worlds += map(random_fortress_2, range(80))
    texts, sound = [POND, *extremes, *map(fortress.dumps, worlds)], 0
    for seed in range(files):
        rng = random.Random(seed)
        world = read(extremes[seed] if seed < 4 else damaged(rng, rng.choice(texts))).fortress
        if world and world.map:
            sound += 1
            exercise(world, seed)
    feast = {
        "step": 0,
        "habitat": {"food": 300, "growth": 2, "spread": 0.1, "barriers": [{"width": 40}] * 6},
    }
    for world in (
        tag(predators=100, prey=2, side=80, mutation=1, predator_speed=3),
        creatures("9", feast, {"step": 900, "habitat": {"food": 0}}, staging=0, population=30),
        creatures("9", feast, energy="circular", wiring="layered", staging=0, population=150),
    ):
        world.advance_to(5000)
        assert world.summary()
        assert world.snapshot(1)
    print(sound)


if __name__ == "__main__":
    main(int(sys.argv[1]))
