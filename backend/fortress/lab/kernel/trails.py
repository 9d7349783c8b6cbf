"""The benchmark: one creature alone, with no walls, on a winding trail of food."""

import math

import numpy as np

from fortress.compiling.jit import entry_point, inlined
from fortress.compiling.records import NOBODY, Record, Table
from fortress.lab.kernel.anatomy import LIFETIME, Activity
from fortress.lab.kernel.generations import initialise
from fortress.lab.kernel.maths import normal
from fortress.lab.kernel.minds import GREEN, capacity, sense, set_course, think
from fortress.lab.kernel.surroundings import gap, nearest, place_of, put

PELLETS = 30
_TRAILS = 10
_STEPS = 600
_SPACING = 5.0
_WINDING = 0.5
_ORIGIN = 0.0, 0.0, 0.0


@entry_point
def forage(state: Record, me: Record, layered: bool, blind: bool, food: Table) -> float:
    """The mean number of pellets that it eats, over the same trails for everyone."""
    eaten = 0
    for trail in range(_TRAILS):
        state.stream = np.uint64(trail)
        _lay_trail(state, food)
        initialise(state, me, layered)
        me.energy = 0.4 * capacity(me)
        me.age = LIFETIME // 4
        if blind:
            me.sight = 0.0
        here = _ORIGIN
        left = PELLETS
        for _ in range(_STEPS):
            pellet = nearest(food, left, here, NOBODY)[0]
            sense(state, me, here, place_of(food, pellet), GREEN)
            think(me)
            here = set_course(me, here)
            if (
                me.activity == Activity.EAT
                and gap(here, place_of(food, pellet)) <= me.reach * me.reach
            ):
                left -= 1
                put(food, pellet, place_of(food, left))
            if left == 0:
                break
        eaten += PELLETS - left
    return eaten / _TRAILS


@inlined
def _lay_trail(state: Record, food: Table) -> None:
    here = _ORIGIN
    x, y, z = 1.0, 0.0, 0.0
    for pellet in range(PELLETS):
        x, y, z = (
            x + normal(state, _WINDING),
            y + normal(state, _WINDING),
            z + normal(state, _WINDING),
        )
        length = math.sqrt(x * x + y * y + z * z)
        x, y, z = x / length, y / length, z / length
        here = here[0] + _SPACING * x, here[1] + _SPACING * y, here[2] + _SPACING * z
        put(food, pellet, here)
