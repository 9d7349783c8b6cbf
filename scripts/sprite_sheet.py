"""Draw some of the library's sprites on a contact sheet, to see whether they read."""

from argparse import ArgumentParser
from collections.abc import Sequence
from math import ceil

from PIL import Image, ImageDraw

from fortress.model.looks import Sprite
from fortress.model.vocabulary import BOARD, PALETTE
from fortress.sprites.drawings import KINDS, drawings_of

_COLUMNS = 10
_PIXEL = 8
_CELL = 13 * _PIXEL


def contact_sheet(labelled: Sequence[tuple[str, Sprite]]) -> Image.Image:
    size = _COLUMNS * _CELL, ceil(len(labelled) / _COLUMNS) * _CELL
    sheet = Image.new("RGB", size, BOARD.floor)
    pen = ImageDraw.Draw(sheet)
    for place, (label, sprite) in enumerate(labelled):
        left, top = place % _COLUMNS * _CELL + 20, place // _COLUMNS * _CELL + 12
        for y, row in enumerate(sprite.rows):
            for x, ink in enumerate(row):
                if ink != ".":
                    at = left + x * _PIXEL, top + y * _PIXEL
                    box = *at, at[0] + _PIXEL - 1, at[1] + _PIXEL - 1
                    pen.rectangle(box, PALETTE[sprite.colours[int(ink) - 1]])
        pen.text((left + 4 * _PIXEL, top + 9 * _PIXEL), label, "white", anchor="mt", font_size=12)
    return sheet


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("out", help="a PNG file")
    options = parser.parse_args()
    contact_sheet([(one.name, one.sprite) for one in drawings_of(options.kind)]).save(options.out)
