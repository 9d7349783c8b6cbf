"""What stays put in a run, and how many steps or pushes it takes to get there."""

from collections import deque

import numpy as np

from fortress.compiling.records import Table
from fortress.engine.frames import Frame
from fortress.model.characters import WALL
from fortress.model.fortress import Fortress
from fortress.model.phrases import Action
from fortress.model.vocabulary import Effect
from fortress.search.solver.layout import NO_WAY

Cell = tuple[int, int]

_DIRECTIONS = (0, 1), (0, -1), (1, 0), (-1, 0)


class Terrain:
    def __init__(self, world: Fortress, level: int, start: Frame) -> None:
        self._world = world
        self._start = start
        self._map = world.level(level).map
        self.width, self.height = len(self._map[0]), len(self._map)
        self._pushed = self._objects_of(Effect.PUSHES)
        self._taken = self._objects_of(Effect.REMOVES)
        self._created = self._objects_of(Effect.CREATES)
        solid = (entity.glyph for entity in world.entities if entity.solid)
        self._barriers = {
            cell
            for glyph in solid
            if self.is_fixed(glyph) and self.lasts(glyph)
            for cell in self._cells_of(glyph)
        }

    def is_cargo(self, glyph: str) -> bool:
        """Whether it moves only by being pushed, if at all."""
        return not self._world.entity(glyph).moves

    def is_fixed(self, glyph: str) -> bool:
        """Whether there will never be one in a cell that has none at the start."""
        return self.is_cargo(glyph) and glyph not in self._pushed | self._created

    def lasts(self, glyph: str) -> bool:
        """Whether each stays in the run, as what it is."""
        lines = self._world.entity(glyph).machine_lines()
        return glyph not in self._taken and not any(line.final for _, line in lines)

    def steps(self, glyph: str, toward: str) -> Table:
        """[y, x]: the fewest from there to a fixed entity, were nothing else in the way."""
        steps = dict.fromkeys(self._cells_of(toward), 0)
        is_cargo = self.is_cargo(glyph)
        queue = deque(steps)
        while queue:
            cell = queue.popleft()
            # One that walks may need only to come next to it.
            if cell in self._barriers and (is_cargo or steps[cell]):
                continue
            for direction in _DIRECTIONS:
                source = self._beside(cell, direction)
                if source in steps or self._is_wall(source):
                    continue
                # A pusher needs floor to stand on.
                if not (is_cargo and self._is_wall(self._beside(source, direction))):
                    steps[source] = steps[cell] + 1
                    queue.append(source)
        field = np.full((self.height, self.width), NO_WAY, np.int16)
        for (x, y), count in steps.items():
            field[y, x] = count
        return field

    def _objects_of(self, effect: Effect) -> set[str]:
        """An action with no target, such as `clone`, does it to its own entity."""
        return {
            phrase.target or entity.glyph
            for entity in self._world.entities
            for _, phrase in entity.walk()
            if isinstance(phrase, Action) and phrase.has(effect)
        }

    def _cells_of(self, glyph: str) -> list[Cell]:
        return [(one.x, one.y) for one in self._start.instances if one.glyph == glyph]

    def _beside(self, cell: Cell, direction: Cell) -> Cell:
        x, y = cell[0] + direction[0], cell[1] + direction[1]
        if self._world.wrap:
            return (x - 1) % (self.width - 2) + 1, (y - 1) % (self.height - 2) + 1
        return x, y

    def _is_wall(self, cell: Cell) -> bool:
        return self._map[cell[1]][cell[0]] == WALL
