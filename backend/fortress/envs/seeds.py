"""The seed of each episode: the one given, and after it draws from a generator that it seeds."""

import operator
from typing import SupportsIndex

import numpy as np
from gymnasium.utils import seeding


def plain_seed(seed: SupportsIndex | None) -> int | None:
    """Gymnasium's seeding refuses NumPy's integers, though its infos hold them."""
    return None if seed is None else operator.index(seed)


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))


class Seeds:
    """For a world that is no `gymnasium.Env`, the seeds that one would have."""

    def __init__(self) -> None:
        self.generator, self.origin = seeding.np_random()

    def choose(self, given: SupportsIndex | None = None) -> int:
        if given is None:
            return draw_seed(self.generator)
        self.generator, self.origin = seeding.np_random(plain_seed(given))
        return self.origin
