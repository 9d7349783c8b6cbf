"""A map in pixels."""

import io
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps

from fortress.model.characters import WALL
from fortress.model.fortress import Fortress
from fortress.model.looks import Sprite
from fortress.model.vocabulary import BOARD, LIMITS
from fortress.render.colours import DARK, Colours
from fortress.render.poses import frame_at, posed
from fortress.render.screenful import first_screenful, visible_map
from fortress.render.stacks import starts_controlled, topmost
from fortress.render.starts import likely_start
from fortress.text.writer import Placed

WIDTH = 1200
HEIGHT = 630

_SIDE = LIMITS.sprite_side
_GLYPH_HEIGHT = 0.78  # of a cell
_LARGEST_MAP = 2048  # pixels a side, since all of it is drawn to show a part
_IN_NO_FONT = "\uffff"


Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


class MapRenderer:
    """Draws a fortress's instances, wherever they are, on cells of `size` pixels."""

    def __init__(
        self, fortress: Fortress, size: int, font_file: Path | None = None, level: int = 1
    ) -> None:
        height = round(size * _GLYPH_HEIGHT)
        self._font = (
            ImageFont.truetype(font_file, height) if font_file else ImageFont.load_default(height)
        )
        self._fortress = fortress
        self._size = size
        self._colours = Colours(fortress.palette)
        self._map = fortress.level(level).map
        self._grounds: dict[int, Image.Image] = {}
        self._tiles: dict[tuple[str, str, int], Image.Image] = {}

    def draw(self, instances: Iterable[Placed], tick: int = 0) -> Image.Image:
        frame = frame_at(tick, self._fortress.realtime)
        if frame not in self._grounds:
            self._grounds[frame] = self._ground(frame)
        picture = self._grounds[frame].copy()
        for (x, y), one in topmost(self._fortress, instances).items():
            key = one.glyph, one.facing, frame
            if key not in self._tiles:
                self._tiles[key] = self._tile(*key)
            picture.paste(self._tiles[key], (x * self._size, y * self._size))
        if self._fortress.wrap:
            return ImageOps.crop(picture, self._size)
        return picture

    def _ground(self, frame: int) -> Image.Image:
        size = self._size
        wall = self._with_sprite(self._plain(self._colours.wall), self._fortress.wall_sprite, frame)
        floor = self._floor(frame)
        picture = Image.new("RGB", (len(self._map[0]) * size, len(self._map) * size))
        for y, row in enumerate(self._map):
            for x, cell in enumerate(row):
                picture.paste(wall if cell == WALL else floor, (x * size, y * size))
        return picture

    def _tile(self, glyph: str, facing: str, frame: int) -> Image.Image:
        entity = self._fortress.entity(glyph)
        controlled = starts_controlled(entity)
        if entity.sprite:
            is_ringed = controlled and not self._fortress.floor_sprite
            ground = self._ring() if is_ringed else self._floor(frame)
            return self._with_sprite(ground, entity.sprite, frame, facing)
        # A glyph could not be read over a pattern.
        tile = self._plate() if controlled else self._plain(self._colours.floor)
        pen = ImageDraw.Draw(tile)
        ink = DARK if controlled else self._colours.ink(self._fortress.colours()[glyph])
        middle = self._size / 2, self._size / 2
        if _shape(self._font, glyph) == _shape(self._font, _IN_NO_FONT):
            # A server need have no fonts but the site's own, so such a glyph is a coloured disc.
            pen.circle(middle, self._size / 3, ink)
        else:
            pen.text(middle, glyph, ink, self._font, anchor="mm")
        return tile

    def _plain(self, colour: str) -> Image.Image:
        return Image.new("RGB", (self._size, self._size), colour)

    def _floor(self, frame: int) -> Image.Image:
        plain = self._plain(self._colours.floor)
        return self._with_sprite(plain, self._fortress.floor_sprite, frame)

    def _plate(self) -> Image.Image:
        plate = self._plain(BOARD.controlled)
        if self._fortress.floor_sprite or self._colours.hides(BOARD.controlled):
            box = 0, 0, self._size - 1, self._size - 1
            ImageDraw.Draw(plate).rectangle(box, outline=DARK, width=max(1, self._size // 16))
        return plate

    def _ring(self) -> Image.Image:
        """Behind a sprite, which a plate would spoil."""
        ring = self._plate()
        inset = max(1, self._size // 16) * (2 if self._colours.hides(BOARD.controlled) else 1)
        ring.paste(self._colours.floor, (inset, inset, self._size - inset, self._size - inset))
        return ring

    def _with_sprite(
        self, tile: Image.Image, sprite: Sprite | None, frame: int, facing: str = "right"
    ) -> Image.Image:
        """The same tile, drawn over."""
        if sprite:
            pixels = Image.new("RGBA", (_SIDE, _SIDE))
            pen = ImageDraw.Draw(pixels)
            for y, row in enumerate(posed(sprite, facing, frame)):
                for x, pixel in enumerate(row):
                    if pixel != ".":
                        pen.point((x, y), self._colours.of(sprite.colours[int(pixel) - 1]))
            pixels = pixels.resize(tile.size, Image.Resampling.NEAREST)
            tile.paste(pixels, mask=pixels)
        return tile


def draw_preview(fortress: Fortress, font_file: Path | None = None) -> bytes:
    """What a player sees at first, as a PNG in the shape that link previews take."""
    instances = likely_start(fortress)
    whole, shown = visible_map(fortress), first_screenful(fortress, instances)
    fitted = fortress if shown == whole else shown
    # A whole number of pixels for each pixel of a sprite.
    largest = _LARGEST_MAP // max(whole.width, whole.height)
    size = min(WIDTH // fitted.width, HEIGHT // fitted.height, largest)
    size -= size % _SIDE
    left, top = (shown.x - whole.x) * size, (shown.y - whole.y) * size
    box = left, top, left + shown.width * size, top + shown.height * size
    start = MapRenderer(fortress, size, font_file).draw(instances).crop(box)
    colours = Colours(fortress.palette)
    preview = Image.new("RGB", (WIDTH, HEIGHT), colours.floor if fortress.wrap else colours.wall)
    preview.paste(start, ((WIDTH - start.width) // 2, (HEIGHT - start.height) // 2))
    file = io.BytesIO()
    preview.save(file, "PNG")
    return file.getvalue()


def _shape(font: Font, glyph: str) -> bytes:
    return bytes(font.getmask(glyph))
