"""The starting map and single entities, as SVG. A unit is one pixel of a sprite."""

import re
from collections.abc import Iterable
from html import escape

from fortress.model.characters import WALL
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.prose.differences import CellChange
from fortress.model.vocabulary import BOARD, LIMITS, PALETTE
from fortress.render.stacks import starts_controlled, topmost
from fortress.render.starts import likely_start

_SIDE = LIMITS.sprite_side
_GLYPH_STYLE = 'font-family="monospace" font-size="7" font-weight="bold" text-anchor="middle"'
# In a box of another shape, this fills what the map leaves.
_SURROUNDINGS = 'x="-999" y="-999" width="2999" height="2999"'
_CONTROLLED_GROUND = f'<rect width="{_SIDE}" height="{_SIDE}" fill="{BOARD.controlled}"/>'
# Each has a shape of its own as well as a colour.
_MARKS = {
    "added": ("green", "M0 0h8v8h-8z"),
    "removed": ("red", "M2 2l4 4M6 2l-4 4"),
    "changed": ("yellow", "M0 2v-2h2M6 0h2v2M8 6v2h-2M2 8h-2v-2"),
}


def draw_start(fortress: Fortress, changes: Iterable[CellChange] = (), level: int = 1) -> str:
    ground = fortress.level(level)
    colours = fortress.colours()
    tiles = "".join(
        f'<g id="e{number}">{_tile(entity, colours[entity.glyph])}</g>'
        for number, entity in enumerate(fortress.entities)
    )
    numbers = {entity.glyph: number for number, entity in enumerate(fortress.entities)}
    instances = "".join(
        f'<use href="#e{numbers[glyph]}" x="{x * _SIDE}" y="{y * _SIDE}"/>'
        for (x, y), glyph in topmost(fortress, likely_start(fortress, level)).items()
    )
    walls = f'<path fill="{BOARD.wall}" transform="scale({_SIDE})" d="{_runs(ground.map, WALL)}"/>'
    content = f"<defs>{tiles}</defs>{walls}{instances}{''.join(map(_mark, changes))}"
    if fortress.wrap:
        # Its own viewport cuts off the border, which would show in a box of another shape.
        width, height = (ground.width - 2) * _SIDE, (ground.height - 2) * _SIDE
        inside = f'width="{width}" height="{height}" viewBox="{_SIDE} {_SIDE} {width} {height}"'
        return _picture(
            ground.width - 2,
            ground.height - 2,
            f"<svg {inside}>{content}</svg>",
            surroundings=BOARD.floor,
        )
    return _picture(ground.width, ground.height, content)


def draw_entity(entity: Entity, colour: str) -> str:
    return _picture(1, 1, _tile(entity, colour))


def _picture(columns: int, rows: int, content: str, surroundings: str = BOARD.wall) -> str:
    width, height = columns * _SIDE, rows * _SIDE
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        f' shape-rendering="crispEdges" {_GLYPH_STYLE}>'
        f'<rect {_SURROUNDINGS} fill="{surroundings}"/>'
        f'<rect width="{width}" height="{height}" fill="{BOARD.floor}"/>'
        f"{content}</svg>"
    )


def _mark(change: CellChange) -> str:
    colour, shape = _MARKS[change.kind]
    place = f'transform="translate({change.x * _SIDE} {change.y * _SIDE})"'
    return f'<path {place} fill="none" stroke="{PALETTE[colour]}" stroke-width=".7" d="{shape}"/>'


def _tile(entity: Entity, colour: str) -> str:
    controlled = starts_controlled(entity)
    ground = _CONTROLLED_GROUND if controlled else ""
    if entity.sprite is None:
        ink = PALETTE["black" if controlled else colour]
        return f'{ground}<text x="{_SIDE / 2}" y="6.4" fill="{ink}">{escape(entity.glyph)}</text>'
    return ground + "".join(
        f'<path fill="{PALETTE[name]}" d="{_runs(entity.sprite.rows, str(number))}"/>'
        for number, name in enumerate(entity.sprite.colours, start=1)
    )


def _runs(rows: Iterable[str], character: str) -> str:
    """A path that covers a unit square wherever the character stands."""
    return "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer(f"{re.escape(character)}+", row)
    )
