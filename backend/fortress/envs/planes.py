"""What an observation holds, plane by plane."""

from typing import NamedTuple

import numpy as np
from gymnasium.spaces import Box

from fortress.envs.kernel import MOST_COUNTED
from fortress.model.fortress import Fortress
from fortress.model.rules import Number


class Plane(NamedTuple):
    name: str
    least: int
    most: int


def planes_of(fortress: Fortress) -> list[Plane]:
    glyphs = list(fortress.labels())
    # Stable-Baselines3 takes bytes that may all reach 255 for a picture, and scales them.
    planes = [Plane("walls", 0, 1)]
    planes += [Plane(f"count {glyph}", 0, MOST_COUNTED) for glyph in glyphs]
    if fortress.rules_version == 1:
        return planes
    planes += [Plane(f"facing {axis} of {glyph}", -1, 1) for glyph in glyphs for axis in "xy"]
    planes += [_plane_for(number, number.name) for number in fortress.numbers]
    for entity in fortress.entities:
        planes += [_plane_for(one, f"{one.name} of {entity.glyph}") for one in entity.numbers]
    return planes


def observation_space(fortress: Fortress, height: int, width: int) -> Box:
    _, least, most = zip(*planes_of(fortress), strict=True)
    kind = np.uint8 if fortress.rules_version == 1 else np.int32
    cells = np.ones((height, width), kind)
    low, high = (np.multiply.outer(np.array(bounds, kind), cells) for bounds in (least, most))
    return Box(low, high, dtype=kind)


def _plane_for(number: Number, name: str) -> Plane:
    """An empty cell holds 0, and Gymnasium objects to bounds that are equal."""
    least, most = number.bounds
    return Plane(name, min(least, 0), max(most, 1))
