"""A sprite as the generator has it: an ink for each pixel, and a colour for each ink."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fortress.model.looks import Sprite
from fortress.model.vocabulary import LIMITS, PALETTE

SIDE = LIMITS.sprite_side
PIXELS = SIDE * SIDE
INKS = LIMITS.sprite_colours + 1  # the first is none
COLOURS = [*PALETTE]
HIDDEN = -1  # a pixel that is yet to be drawn
_SIGNS = "." + "".join(str(ink) for ink in range(1, INKS))


class Grid(NamedTuple):
    inks: NDArray[np.int64]  # [pixel]; the commonest is 1, so that like sprites agree
    colours: NDArray[np.int64]  # [ink - 1]: its place in COLOURS, or HIDDEN if it is unused


def grid_of(sprite: Sprite) -> Grid:
    signs = "".join(sprite.rows)
    used = sorted(sorted(set(signs) - {"."}), key=signs.count, reverse=True)
    colours = [COLOURS.index(sprite.colours[int(sign) - 1]) for sign in used]
    inks = [[".", *used].index(sign) for sign in signs]
    return Grid(np.array(inks), np.array(colours + [HIDDEN] * (INKS - 1 - len(used))))


def sprite_of(grid: Grid) -> Sprite:
    """Inks of one colour become one."""
    names = [COLOURS[grid.colours[ink - 1]] if ink else None for ink in grid.inks]
    colours = [
        name for name in dict.fromkeys(COLOURS[one] for one in grid.colours) if name in names
    ]
    signs = "".join(_SIGNS[[None, *colours].index(name)] for name in names)
    return Sprite(tuple(colours), tuple(signs[at : at + SIDE] for at in range(0, PIXELS, SIDE)))


def one_hot(choices: NDArray[np.int64], count: int) -> NDArray[np.float32]:
    """From [sample, place] to [sample, place × choice]. What is hidden has no 1."""
    return np.array(choices[..., None] == np.arange(count), np.float32).reshape(len(choices), -1)
