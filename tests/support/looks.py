"""Looks, at random."""

import random
from dataclasses import replace

from fortress import Colour, Sprite
from fortress.model.looks import USUAL_COLOURS, WITH_FACING
from fortress.model.vocabulary import PALETTE


def random_sprite(rng, with_facing="stays"):
    colours = rng.choices(list(PALETTE), k=rng.randint(1, 4))
    pixels = ".1234"[: len(colours) + 1]
    first, second = (["".join(rng.choices(pixels, k=8)) for _ in range(8)] for _ in range(2))
    return Sprite(colours, first, second_rows=rng.choice([(), second]), with_facing=with_facing)


def random_palette(rng):
    """Often with one value twice, as when a glyph has the colour of the floor."""
    names = rng.sample(list(USUAL_COLOURS), rng.choice([0, 1, 5, len(USUAL_COLOURS)]))
    values = [f"#{rng.randrange(2**24):06x}" for _ in range(8)]
    return [Colour(name, rng.choice(values)) for name in names]


def with_look(world, seed):
    rng = random.Random(seed)
    cast = [
        replace(one, sprite=rng.choice([one.sprite, random_sprite(rng, rng.choice(WITH_FACING))]))
        for one in world.entities
    ]
    wall, floor = (rng.choice([None, random_sprite(rng)]) for _ in range(2))
    palette = random_palette(rng)
    return replace(world, entities=cast, palette=palette, wall_sprite=wall, floor_sprite=floor)


LOOK = """\
// Sand.
-- FORTRESS PALETTE --
// Pale.
floor: #f0e0c0 // as paper
wall: #804020
red: #e01030
// More to come.

-- FORTRESS SPRITES --
*: red blue turns // it rolls
1......2 2......1
........ ........ // a gap
........ ........
........ ........
........ ........
........ ........
........ ........
........ ........
// Bricks.
#: tan
11111111 // mortar
........
........
........
........
........
........
........
.: green
........ ........
.1...... ..1.....
........ ........
........ ........
........ ........
........ ........
........ ........
........ ........
"""
