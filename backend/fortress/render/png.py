"""The starting map as a PNG, in the shape that link previews take."""

import io
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from fortress.model.characters import WALL
from fortress.model.fortress import Entity, Fortress, Sprite
from fortress.model.vocabulary import BOARD, LIMITS, PALETTE
from fortress.render.stacks import starts_controlled, topmost

WIDTH, HEIGHT = 1200, 630

_SIDE = LIMITS.sprite_side
_GLYPH_HEIGHT = 0.78  # of a cell
_IN_NO_FONT = "\uffff"


def draw_preview(fortress: Fortress, font_file: Path) -> bytes:
    # A whole number of pixels for each pixel of a sprite.
    size = min(WIDTH // fortress.width, HEIGHT // fortress.height) // _SIDE * _SIDE
    left, top = (WIDTH - fortress.width * size) // 2, (HEIGHT - fortress.height * size) // 2
    font = ImageFont.truetype(font_file, round(size * _GLYPH_HEIGHT))
    colours = fortress.colours()
    tiles = {one.glyph: _tile(one, colours[one.glyph], font, size) for one in fortress.entities}
    floor, shown = (
        Image.new("RGB", (size, size), BOARD.floor),
        topmost(fortress, fortress.instances),
    )
    picture = Image.new("RGB", (WIDTH, HEIGHT), BOARD.wall)
    for y, row in enumerate(fortress.map):
        for x, cell in enumerate(row):
            if cell != WALL:
                tile = tiles[shown[x, y]] if (x, y) in shown else floor
                picture.paste(tile, (left + x * size, top + y * size))
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _tile(entity: Entity, colour: str, font: ImageFont.FreeTypeFont, size: int) -> Image.Image:
    controlled = starts_controlled(entity)
    ground = BOARD.controlled if controlled else BOARD.floor
    if entity.sprite:
        return _sprite(entity.sprite, ground).resize((size, size), Image.Resampling.NEAREST)
    tile = Image.new("RGB", (size, size), ground)
    pen, ink = ImageDraw.Draw(tile), PALETTE["black" if controlled else colour]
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


def _shape(font: ImageFont.FreeTypeFont, glyph: str) -> bytes:
    return bytes(font.getmask(glyph))
