"""A step of the creatures' ecosystem."""

import math

from fortress.compiling.jit import entry_point, inlined
from fortress.compiling.records import NOBODY, Record
from fortress.lab.kernel.anatomy import LIFETIME, Activity, Biome
from fortress.lab.kernel.generations import give_birth, is_fertile, reload, remove_dead
from fortress.lab.kernel.minds import BLUE, GREEN, capacity, colour_of, sense, set_course, think
from fortress.lab.kernel.surroundings import (
    Place,
    gap,
    nearest,
    nearest_barrier,
    place_of,
    put,
    take_pellet,
    tend_food,
    within_walls,
)

_UPKEEP = 0.1  # energy a step, for each unit of size
_TRAVEL = 0.05  # energy for each unit of distance
_COLLISION = 0.1  # energy
_BITE = 1.0
_MATING_REACH = 7  # times its own: any less, and few ever find a mate
_LEAST_DISTANCE = 1.0
_AGGRESSION_RATE = 0.05  # how fast aggression follows what it does


@entry_point
def advance(biome: Biome, steps: int) -> None:
    state = biome.state
    for _ in range(steps):
        state.step += 1
        state.turns += state.living
        tend_food(biome)
        for number in range(state.living):  # but not those who are born meanwhile
            _live(biome, number)
        for number in range(state.living - 1, -1, -1):
            if biome.creatures[number].energy <= 0 or biome.creatures[number].age >= LIFETIME:
                remove_dead(biome, number)
        if state.living == 0:
            reload(biome)


@inlined
def _live(biome: Biome, number: int) -> None:
    state = biome.state
    me = biome.creatures[number]
    here = place_of(biome.places, number)
    pellet, to_pellet = nearest(biome.food, state.pellets, here, NOBODY)
    other, to_other = nearest(biome.places, state.living, here, number)
    there, least = nearest_barrier(biome, here)
    colour = BLUE
    walled_in = least == 0
    if to_pellet < least:
        there = place_of(biome.food, pellet)
        least = to_pellet
        colour = GREEN
    if to_other < least:
        there = place_of(biome.places, other)
        colour = colour_of(biome.creatures[other])
    sense(state, me, here, there, colour)
    think(me)
    goal = set_course(me, here)
    if 0 < to_other < _LEAST_DISTANCE:
        goal = _pushed(goal, here, place_of(biome.places, other))
    here = _go(biome, me, here, goal, walled_in)
    put(biome.places, number, here)
    _act(biome, me, here, pellet, other)
    _spend(me, _UPKEEP * me.size + _TRAVEL * me.speed)
    me.aggression += _AGGRESSION_RATE * ((me.activity == Activity.FIGHT) - me.aggression)
    me.age += 1
    me.rest -= 1


@inlined
def _pushed(goal: Place, here: Place, other: Place) -> Place:
    """Each of two that overlap gives way by half."""
    away = math.sqrt(gap(here, other))
    push = (_LEAST_DISTANCE - away) / (2 * away)
    x, y, z = here[0] - other[0], here[1] - other[1], here[2] - other[2]
    return goal[0] + push * x, goal[1] + push * y, goal[2] + push * z


@inlined
def _go(biome: Biome, me: Record, here: Place, goal: Place, walled_in: bool) -> Place:
    """It slides along a wall. A barrier stops it, unless that was put down on top of it."""
    end = within_walls(goal)
    blocked = not walled_in and nearest_barrier(biome, end)[1] == 0
    if blocked or end != goal:
        _spend(me, _COLLISION)
    return here if blocked else end


@inlined
def _act(biome: Biome, me: Record, here: Place, pellet: int, other: int) -> None:
    """On what was nearest as it set out."""
    if me.activity == Activity.EAT:
        if pellet != NOBODY and gap(here, place_of(biome.food, pellet)) <= me.reach * me.reach:
            _gain(me, take_pellet(biome, pellet))
            me.meals += 1
    elif other != NOBODY:
        it = biome.creatures[other]
        away = math.sqrt(gap(here, place_of(biome.places, other)))
        if me.activity == Activity.FIGHT and away <= me.reach:
            bite = min(_BITE, it.energy) / 2
            it.energy -= bite
            _gain(me, bite)
            _spend(it, bite)
        elif (
            me.activity == Activity.MATE
            and away <= _MATING_REACH * me.reach
            and is_fertile(biome, me)
        ):
            give_birth(biome, me, it, here)


@inlined
def _gain(me: Record, energy: float) -> None:
    me.energy += energy
    _spend(me, max(me.energy - capacity(me), 0.0))


@inlined
def _spend(me: Record, energy: float) -> None:
    """It is counted, since in the circular mode it all comes back as food."""
    paid = min(energy, me.energy)
    me.energy -= paid
    me.spent += paid
