"""Which part of a map a picture shows. The browser's board/camera.ts frames a run alike."""

from collections.abc import Iterable
from typing import NamedTuple

from fortress.model.fortress import Fortress, Placement
from fortress.render.stacks import starts_controlled


class Screenful(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def visible_map(fortress: Fortress, level: int = 1) -> Screenful:
    """A map that wraps has a border that is not drawn."""
    ground, border = fortress.level(level), int(fortress.wrap)
    return Screenful(border, border, ground.width - 2 * border, ground.height - 2 * border)


def first_screenful(fortress: Fortress, start: Iterable[Placement], level: int = 1) -> Screenful:
    """With a `view`, the part that has the player."""
    players = {entity.glyph for entity in fortress.entities if starts_controlled(entity)}
    cells = ((one.x, one.y) for one in start if one.glyph in players)
    return screenful_at(fortress, next(cells, None), level)


def screenful_at(fortress: Fortress, cell: tuple[int, int] | None, level: int = 1) -> Screenful:
    """The one of the fortress's `view` that holds the cell. With no view or no cell, the map."""
    whole = visible_map(fortress, level)
    if fortress.view is None or cell is None:
        return whole
    x, width = _stretch(cell[0] - whole.x, fortress.view.width, whole.width)
    y, height = _stretch(cell[1] - whole.y, fortress.view.height, whole.height)
    return Screenful(whole.x + x, whole.y + y, width, height)


def _stretch(position: int, wanted: int, whole: int) -> tuple[int, int]:
    """Its start and size. Screenfuls tile the map, and the last overlaps the one before."""
    size = min(wanted, whole)
    return min(position - position % size, whole - size), size
