"""Arithmetic that gives the same bits on every machine, as a library's sine need not.

These ecosystems are chaotic: a last digit that differed would soon be another run.
"""

import math

import numpy as np

from fortress.compiling.jit import inlined
from fortress.compiling.records import Record
from fortress.compiling.stream import below

_FINENESS = 2**30
_NORMAL_DRAWS = 6


@inlined
def uniform(state: Record, least: float, most: float) -> float:
    return least + (most - least) * (below(state, _FINENESS) * (1 / _FINENESS))


@inlined
def happens(state: Record, chance: float) -> bool:
    return uniform(state, 0.0, 1.0) < chance


@inlined
def normal(state: Record, spread: float) -> float:
    """Near enough: the sum of a few even draws."""
    total = 0.0
    for _ in range(_NORMAL_DRAWS):
        total += uniform(state, -1.0, 1.0)
    return total * spread * math.sqrt(3 / _NORMAL_DRAWS)


@inlined
def wrapped(angle: float) -> float:
    """From -π to π."""
    return float(angle - math.tau * np.floor(angle / math.tau + 0.5))


@inlined
def direction(angle: float) -> tuple[float, float]:
    """The cosine and sine of a wrapped angle, within a millionth: a series, and two doublings."""
    x = 0.25 * angle
    xx = x * x
    sin = x * (1 - xx * (1 / 6) * (1 - xx * (1 / 20) * (1 - xx * (1 / 42) * (1 - xx * (1 / 72)))))
    cos = 1 - xx * 0.5 * (1 - xx * (1 / 12) * (1 - xx * (1 / 30) * (1 - xx * (1 / 56))))
    for _ in range(2):
        cos, sin = cos * cos - sin * sin, 2 * cos * sin
    return cos, sin


@inlined
def squashed(x: float) -> float:
    """A sigmoid from -1 to 1."""
    return x / math.sqrt(1 + x * x)


@inlined
def clamped(x: float, least: float, most: float) -> float:
    return min(max(x, least), most)
