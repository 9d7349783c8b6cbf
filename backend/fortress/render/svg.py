"""The starting map and single entities, as SVG. A unit is one pixel of a sprite."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from html import escape

from fortress.model.characters import FLOOR, WALL
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Placement
from fortress.model.looks import Colour, Sprite
from fortress.model.prose.differences import CellChange
from fortress.model.vocabulary import BOARD, LIMITS, PALETTE
from fortress.render.colours import DARK, Colours
from fortress.render.poses import posed
from fortress.render.screenful import first_screenful, visible_map
from fortress.render.stacks import starts_controlled, topmost
from fortress.render.starts import likely_start

_SIDE = LIMITS.sprite_side
_GLYPH_STYLE = 'font-family="monospace" font-size="7" font-weight="bold" text-anchor="middle"'
# In a box of another shape, this fills what the map leaves.
_SURROUNDINGS = 'x="-999" y="-999" width="2999" height="2999"'
_CELL = f'width="{_SIDE}" height="{_SIDE}"'
_PLATE_EDGE = f'<path fill="none" stroke="{DARK}" stroke-width=".5" d="M.25 .25h7.5v7.5h-7.5z"/>'
# Each has a shape of its own as well as a colour.
_MARKS = {
    "added": ("green", "M0 0h8v8h-8z"),
    "removed": ("red", "M2 2l4 4M6 2l-4 4"),
    "changed": ("yellow", "M0 2v-2h2M6 0h2v2M8 6v2h-2M2 8h-2v-2"),
}


def draw_start(
    fortress: Fortress, changes: Iterable[CellChange] = (), level: int = 1, *, view: bool = False
) -> str:
    """With `view`, only as much as a player sees at first."""
    ground = fortress.level(level)
    start = likely_start(fortress, level)
    pen = _Pen(Colours(fortress.palette), patterned=fortress.floor_sprite is not None)
    content = (
        pen.ground(ground.map, FLOOR, fortress.floor_sprite)
        + pen.ground(ground.map, WALL, fortress.wall_sprite)
        + _instances(fortress, start, pen)
        + "".join(map(pen.mark, changes))
    )
    shown = first_screenful(fortress, start, level) if view else visible_map(fortress, level)
    if (shown.width, shown.height) != (ground.width, ground.height):
        # Its own viewport cuts off the rest, which would show in a box of another shape.
        x, y, width, height = (cells * _SIDE for cells in shown)
        inside = f'width="{width}" height="{height}" viewBox="{x} {y} {width} {height}"'
        content = f"<svg {inside}>{content}</svg>"
    surroundings = pen.colours.floor if fortress.wrap else pen.colours.wall
    return pen.picture(shown.width, shown.height, content, surroundings)


def draw_entity(entity: Entity, colour: str, palette: Iterable[Colour] = ()) -> str:
    pen = _Pen(Colours(palette))
    return pen.picture(1, 1, pen.tile(entity, colour), pen.colours.wall)


@dataclass(frozen=True)
class _Pen:
    colours: Colours
    patterned: bool = False  # the floor has a sprite

    def picture(self, columns: int, rows: int, content: str, surroundings: str) -> str:
        width, height = columns * _SIDE, rows * _SIDE
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
            f' shape-rendering="crispEdges" {_GLYPH_STYLE}>'
            f'<rect {_SURROUNDINGS} fill="{surroundings}"/>'
            f'<rect width="{width}" height="{height}" fill="{self.colours.floor}"/>'
            f"{content}</svg>"
        )

    def ground(self, rows: Iterable[str], sign: str, sprite: Sprite | None) -> str:
        """The walls, or the floor."""
        name, colour = ("wall", self.colours.wall) if sign == WALL else ("floor", None)
        cells = f'transform="scale({_SIDE})" d="{_runs(rows, sign)}"'
        plain = f'<path fill="{colour}" {cells}/>' if colour else ""
        if sprite is None:
            return plain
        box = f'patternUnits="userSpaceOnUse" width="1" height="1" viewBox="0 0 {_SIDE} {_SIDE}"'
        pattern = f'<pattern id="{name}" {box}>{self._pixels(sprite)}</pattern>'
        return f'{plain}{pattern}<path fill="url(#{name})" {cells}/>'

    def tile(self, entity: Entity, colour: str, facing: str = "right") -> str:
        controlled = starts_controlled(entity)
        plate = self._plate() if controlled else ""
        if entity.sprite:
            ring = self._ring() if controlled and not self.patterned else ""
            return ring + self._pixels(entity.sprite, facing)
        # A glyph could not be read over a pattern.
        plain = f'<rect {_CELL} fill="{self.colours.floor}"/>' if self.patterned else ""
        ink = DARK if controlled else self.colours.ink(colour)
        glyph = f'<text x="{_SIDE / 2}" y="6.4" fill="{ink}">{escape(entity.glyph)}</text>'
        return (plate or plain) + glyph

    def mark(self, change: CellChange) -> str:
        name, shape = _MARKS[change.kind]
        place = f'transform="translate({change.x * _SIDE} {change.y * _SIDE})"'
        path = f'path {place} fill="none" d="{shape}"'
        # It may lie on a wall or a sprite of any colour.
        edge = f'<{path} stroke="{DARK}" stroke-width="1.3"/>'
        return f'{edge}<{path} stroke="{PALETTE[name]}" stroke-width=".7"/>'

    def _plate(self) -> str:
        edged = self.patterned or self.colours.hides(BOARD.controlled)
        return f'<rect {_CELL} fill="{BOARD.controlled}"/>{_PLATE_EDGE if edged else ""}'

    def _ring(self) -> str:
        """Behind a sprite, which a plate would spoil."""
        inset = 1 if self.colours.hides(BOARD.controlled) else 0.5
        side = _SIDE - 2 * inset
        hole = f'x="{inset}" y="{inset}" width="{side}" height="{side}"'
        return f'{self._plate()}<rect {hole} fill="{self.colours.floor}"/>'

    def _pixels(self, sprite: Sprite, facing: str = "right") -> str:
        rows = posed(sprite, facing)
        return "".join(
            f'<path fill="{self.colours.of(name)}" d="{_runs(rows, str(number))}"/>'
            for number, name in enumerate(sprite.colours, start=1)
        )


def _instances(fortress: Fortress, start: Iterable[Placement], pen: _Pen) -> str:
    colours = fortress.colours()
    numbers: dict[tuple[str, str], int] = {}
    uses = []
    for (x, y), one in topmost(fortress, start).items():
        number = numbers.setdefault((one.glyph, one.facing), len(numbers))
        uses.append(f'<use href="#e{number}" x="{x * _SIDE}" y="{y * _SIDE}"/>')
    tiles = "".join(
        f'<g id="e{number}">{pen.tile(fortress.entity(glyph), colours[glyph], facing)}</g>'
        for (glyph, facing), number in numbers.items()
    )
    return f"<defs>{tiles}</defs>{''.join(uses)}"


def _runs(rows: Iterable[str], character: str) -> str:
    """A path that covers a unit square wherever the character stands."""
    return "".join([_runs_in(row, y, character) for y, row in enumerate(rows) if character in row])


@lru_cache(4096)  # sprites and maps have many rows in common
def _runs_in(row: str, y: int, character: str) -> str:
    runs = re.finditer(f"{re.escape(character)}+", row)
    return "".join(f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z" for run in runs)
