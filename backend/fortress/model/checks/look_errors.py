"""The faults of sprites and of a palette. Pictures and pages trust whatever passes here."""

import re
from collections.abc import Sequence

from fortress.model.characters import FLOOR, quote
from fortress.model.checks.diagnostics import error, over_limit, unknown
from fortress.model.checks.phrase_errors import Errors
from fortress.model.fortress import Fortress
from fortress.model.looks import USUAL_COLOURS, WITH_FACING, Colour, Sprite
from fortress.model.rules import Path
from fortress.model.vocabulary import LIMITS, PALETTE

_HEX = re.compile(r"#[0-9a-f]{6}")


def look_errors(fortress: Fortress) -> Errors:
    """Those of its palette, its walls and its floor."""
    yield from _palette_errors(fortress.palette)
    for name, sprite in fortress.ground_sprites().items():
        yield from sprite_errors((name,), sprite)
        if sprite.with_facing != "stays":
            message = f"walls and floor face no way: leave out {quote(sprite.with_facing)}"
            yield error("bad-sprite", (name, "with_facing"), message)


def _palette_errors(palette: Sequence[Colour]) -> Errors:
    if len(palette) > (most := len(USUAL_COLOURS)):
        yield over_limit(("palette", most), "colours in the palette", len(palette), most)
        return
    seen = set()
    for number, colour in enumerate(palette):
        path = ("palette", number)
        if colour.name not in USUAL_COLOURS:
            yield unknown("colour", (*path, "name"), colour.name, USUAL_COLOURS)
        elif colour.name in seen:
            message = f"the palette has {quote(colour.name)} already: keep one"
            yield error("repeated-key", (*path, "name"), message)
        seen.add(colour.name)
        if not _HEX.fullmatch(colour.value):
            message = f'{quote(colour.value)} is no colour: write "#" and six digits, as "#6fd66a"'
            yield error("bad-colour", (*path, "value"), message)


def sprite_errors(path: Path, sprite: Sprite) -> Errors:
    side, most = LIMITS.sprite_side, LIMITS.sprite_colours
    if not 1 <= len(sprite.colours) <= most or len(sprite.rows) != side:
        message = (
            f"a sprite has 1 to {most} colours and {side} rows,"
            f" but this one has {len(sprite.colours)} and {len(sprite.rows)}"
        )
        if len(sprite.rows) == 2 * side:
            message += ": a second frame stands beside the first, after a space"
        yield error("bad-sprite", path, message)
        return
    if len(sprite.second_rows) not in (0, side):
        message = f"a second frame has {side} rows, but this one has {len(sprite.second_rows)}"
        yield error("bad-sprite", (*path, "second_rows"), message)
        return
    for number, colour in enumerate(sprite.colours):
        if colour not in PALETTE:
            yield unknown("colour", (*path, "colours", number), colour, PALETTE)
    if sprite.with_facing not in WITH_FACING:
        message = f"{quote(sprite.with_facing)} is not one of {', '.join(WITH_FACING)}"
        yield error("bad-sprite", (*path, "with_facing"), message)
    yield from _row_errors(path, sprite)


def _row_errors(path: Path, sprite: Sprite) -> Errors:
    """At most one for each line of a file, which holds a row of both frames."""
    side = LIMITS.sprite_side
    pixels = [FLOOR, *(str(number + 1) for number in range(len(sprite.colours)))]
    expected = f"is {side} pixels, each one of {' '.join(pixels)}"

    def is_row(row: str) -> bool:
        return len(row) == side and set(row) <= set(pixels)

    for y, row in enumerate(sprite.rows):
        if not is_row(row):
            yield error("bad-sprite", (*path, "rows", y), f"a row of this sprite {expected}")
        elif sprite.second_rows and not is_row(sprite.second_rows[y]):
            message = f"a row of this sprite's second frame {expected}"
            yield error("bad-sprite", (*path, "second_rows", y), message)
