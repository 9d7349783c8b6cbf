"""A start such as a run might have, for pictures. Web processes cannot ask the stepper for one."""

import operator
import random
from collections import Counter
from collections.abc import Callable

from fortress.model.characters import FLOOR
from fortress.model.fortress import Fortress, Placement
from fortress.model.phrases import Value
from fortress.model.vocabulary import LIMITS

_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: left // right if right else 0,
    "mod": lambda left, right: left % right if right else 0,
    "negate": lambda _, right: -right,
}


def likely_start(fortress: Fortress, level: int = 1) -> list[Placement]:
    """The level's instances, and those that are scattered. It is the same each time."""
    start = _Start(fortress, level)
    for line in fortress.scatter:
        start.scatter(line.glyph, None if line.count == "rest" else start.value(line.count))
    return start.instances


class _Start:
    def __init__(self, fortress: Fortress, number: int) -> None:
        level = fortress.level(number)
        self.instances = list(level.instances)
        self._fortress = fortress
        self._level = number
        self._cap = level.population_cap
        self._random = random.Random(0)
        self._counts = Counter(one.glyph for one in level.instances)
        self._solid = {entity.glyph for entity in fortress.entities if entity.solid}
        floor = [(x, y) for y, row in enumerate(level.map) for x, c in enumerate(row) if c == FLOOR]
        self._random.shuffle(floor)
        taken = {(one.x, one.y) for one in level.instances}
        self._closed = {(one.x, one.y) for one in level.instances if one.glyph in self._solid}
        self._floor = floor
        self._empty = [cell for cell in floor if cell not in taken]

    def scatter(self, glyph: str, count: int | None) -> None:
        """With no count, one in every empty cell."""
        wanted = len(self._empty) if count is None else max(count, 0)
        wanted = min(wanted, self._cap - len(self.instances))
        cells = self._empty[:wanted]
        del self._empty[:wanted]
        if glyph in self._solid:
            self._closed.update(cells)
        open_cells = [cell for cell in self._floor if cell not in self._closed]
        cells += self._random.sample(open_cells, min(wanted - len(cells), len(open_cells)))
        if glyph in self._solid:
            self._closed.update(cells)
        self.instances += [Placement(glyph, x, y) for x, y in cells]
        self._counts[glyph] += len(cells)

    def value(self, value: Value | None) -> int:
        if value is None or isinstance(value, int):
            return value or 0
        left, right = self.value(value.left), self.value(value.right)
        match value.kind:
            case "number":
                return self.value(self._fortress.number(value.number or "").start)
            case "level":
                return self._level
            case "ticks":
                return 0
            case "count":
                return self._counts[value.target or ""]
            case "random":
                return self._random.randint(left, max(left, right))
        return max(-LIMITS.number, min(_OPERATORS[value.kind](left, right), LIMITS.number))
