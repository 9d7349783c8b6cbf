"""A map in pixels."""

import io
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps

from fortress.model.characters import WALL
from fortress.model.entity import Entity, Sprite
from fortress.model.fortress import Fortress
from fortress.model.vocabulary import BOARD, LIMITS, PALETTE
from fortress.render.stacks import starts_controlled, topmost
from fortress.render.starts import likely_start
from fortress.text.writer import Placed

WIDTH = 1200
HEIGHT = 630

_SIDE = LIMITS.sprite_side
_GLYPH_HEIGHT = 0.78  # of a cell
_IN_NO_FONT = "\uffff"


Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


class MapRenderer:
    """Draws a fortress's instances, wherever they are, on cells of `size` pixels."""

    def __init__(
        self, fortress: Fortress, size: int, font_file: Path | None = None, level: int = 1
    ) -> None:
        ground = fortress.level(level)
        height = round(size * _GLYPH_HEIGHT)
        colours = fortress.colours()
        font = (
            ImageFont.truetype(font_file, height) if font_file else ImageFont.load_default(height)
        )
        self._fortress = fortress
        self._size = size
        self._tiles = {
            one.glyph: _tile(one, colours[one.glyph], font, size) for one in fortress.entities
        }
        cells = Image.new("RGB", (ground.width, ground.height), BOARD.floor)
        walls = [(x, y) for y, row in enumerate(ground.map) for x, c in enumerate(row) if c == WALL]
        ImageDraw.Draw(cells).point(walls, BOARD.wall)
        self._ground = cells.resize(
            (cells.width * size, cells.height * size), Image.Resampling.NEAREST
        )

    def draw(self, instances: Iterable[Placed]) -> Image.Image:
        picture = self._ground.copy()
        for (x, y), glyph in topmost(self._fortress, instances).items():
            picture.paste(self._tiles[glyph], (x * self._size, y * self._size))
        if self._fortress.wrap:
            return ImageOps.crop(picture, self._size)
        return picture


def draw_preview(fortress: Fortress, font_file: Path) -> bytes:
    """The starting map as a PNG, in the shape that link previews take."""
    # A whole number of pixels for each pixel of a sprite.
    size = min(WIDTH // fortress.width, HEIGHT // fortress.height) // _SIDE * _SIDE
    start = MapRenderer(fortress, size, font_file).draw(likely_start(fortress))
    preview = Image.new("RGB", (WIDTH, HEIGHT), BOARD.floor if fortress.wrap else BOARD.wall)
    preview.paste(start, ((WIDTH - start.width) // 2, (HEIGHT - start.height) // 2))
    file = io.BytesIO()
    preview.save(file, "PNG")
    return file.getvalue()


def _tile(entity: Entity, colour: str, font: Font, size: int) -> Image.Image:
    controlled = starts_controlled(entity)
    ground = BOARD.controlled if controlled else BOARD.floor
    if entity.sprite:
        return _sprite(entity.sprite, ground).resize((size, size), Image.Resampling.NEAREST)
    tile = Image.new("RGB", (size, size), ground)
    pen = ImageDraw.Draw(tile)
    ink = PALETTE["black" if controlled else colour]
    if _shape(font, entity.glyph) == _shape(font, _IN_NO_FONT):
        # A server need have no fonts but the site's own, so such a glyph is a disc of its colour.
        pen.circle((size / 2, size / 2), size / 3, ink)
    else:
        pen.text((size / 2, size / 2), entity.glyph, ink, font, anchor="mm")
    return tile


def _sprite(sprite: Sprite, ground: str) -> Image.Image:
    picture = Image.new("RGB", (_SIDE, _SIDE), ground)
    pen = ImageDraw.Draw(picture)
    for y, row in enumerate(sprite.rows):
        for x, pixel in enumerate(row):
            if pixel != ".":
                pen.point((x, y), PALETTE[sprite.colours[int(pixel) - 1]])
    return picture


def _shape(font: Font, glyph: str) -> bytes:
    return bytes(font.getmask(glyph))
