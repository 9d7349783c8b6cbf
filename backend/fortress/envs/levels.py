"""The levels that episodes are drawn from."""

import operator
import random
from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex

import numpy as np

from fortress.compiling.records import Table
from fortress.engine.inputs import Numbers, Run
from fortress.engine.programs import pack
from fortress.engine.stepping import fresh_memory
from fortress.model.characters import WALL
from fortress.model.fortress import Fortress

LevelSet = Iterable[SupportsIndex] | None


class Levels:
    """Where they differ in size, each lies at the top left of the largest, in walls."""

    def __init__(
        self, fortress: Fortress, level: int, levels: LevelSet, numbers: Numbers | None
    ) -> None:
        first = pack(fortress, level=level)
        self.is_set = levels is not None
        self.numbers = [level] if levels is None else _listed(fortress, level, levels)
        self._run = Run.of(fortress, 0, None, level, numbers)
        self.packed = {number: first.at_level(number) for number in self.numbers}
        self.bytes = max(len(self.memory(number)) for number in self.numbers)
        # A set is padded to the whole fortress, so that other sets of it have the same space.
        grounds = fortress.levels if self.is_set else [fortress.level(level)]
        self.height = max(ground.height for ground in grounds)
        self.width = max(ground.width for ground in grounds)

    def draw(self, seed: int) -> int:
        """By the episode's seed alone, so that the seed repeats the episode."""
        return random.Random(seed).choice(self.numbers) if self.numbers[1:] else self.numbers[0]

    def asked_in(self, options: Mapping[str, Any] | None) -> int | None:
        level = (options or {}).get("level")
        if level is not None and level not in self.numbers:
            raise ValueError(f"level {level!r} is not among this environment's levels")
        return None if level is None else int(level)

    def memory(self, number: int) -> Table:
        return fresh_memory(self.packed[number], self._run)

    def walls(self, number: int) -> Table:
        ground = self.packed[number].fortress.level(number)
        walls = np.ones((self.height, self.width), bool)
        walls[: ground.height, : ground.width] = [
            [cell == WALL for cell in row] for row in ground.map
        ]
        return walls


def _listed(fortress: Fortress, level: int, levels: Iterable[SupportsIndex]) -> list[int]:
    if level != 1:
        raise ValueError("give level or levels, and not both")
    if not isinstance(levels, Iterable):
        raise TypeError(f"levels is a list of levels: write [{levels}], or a range")
    numbers = []
    for number in levels:
        fortress.level(number)  # type: ignore[arg-type]
        numbers.append(operator.index(number))
    if not numbers:
        raise ValueError("levels must hold at least one level")
    return numbers
