"""Food and barriers, and finding what is near."""

import math

from fortress.compiling.jit import compiled, inlined
from fortress.compiling.records import NOBODY, Table
from fortress.lab.kernel.anatomy import PELLET, SIDE, Biome
from fortress.lab.kernel.maths import clamped, uniform

Place = tuple[float, float, float]

_TRIES = 10  # to find a place outside the barriers


@inlined
def place_of(places: Table, number: int) -> Place:
    return places[0, number], places[1, number], places[2, number]


@inlined
def put(places: Table, number: int, place: Place) -> None:
    places[0, number], places[1, number], places[2, number] = place


@inlined
def gap(a: Place, b: Place) -> float:
    """Their distance, squared."""
    dx, dy, dz = a[0] - b[0], a[1] - b[1], a[2] - b[2]
    return dx * dx + dy * dy + dz * dz


@inlined
def nearest(places: Table, count: int, here: Place, besides: int) -> tuple[int, float]:
    """Its number or NOBODY, and its gap."""
    found = NOBODY
    least = math.inf
    for number in range(count):
        away = gap(place_of(places, number), here)
        if away < least and number != besides:
            found = number
            least = away
    return found, least


@inlined
def nearest_barrier(biome: Biome, here: Place) -> tuple[Place, float]:
    """The nearest point of any, and its gap, which is 0 inside one."""
    found = here
    least = math.inf
    for number in range(biome.rules.barriers):
        box = biome.barriers[number]
        point = (
            clamped(here[0], box[0, 0], box[1, 0]),
            clamped(here[1], box[0, 1], box[1, 1]),
            clamped(here[2], box[0, 2], box[1, 2]),
        )
        away = gap(point, here)
        if away < least:
            found = point
            least = away
    return found, least


@inlined
def within_walls(place: Place) -> Place:
    return clamped(place[0], 0.0, SIDE), clamped(place[1], 0.0, SIDE), clamped(place[2], 0.0, SIDE)


@compiled
def open_place(biome: Biome, spread: float) -> Place:
    """In a cube in the middle of the world, with this share of its side."""
    state = biome.state
    least = SIDE * (1 - spread) / 2
    most = SIDE * (1 + spread) / 2
    for _ in range(_TRIES):
        place = (
            uniform(state, least, most),
            uniform(state, least, most),
            uniform(state, least, most),
        )
        if nearest_barrier(biome, place)[1] > 0:
            break
    return place


@compiled
def drop_pellet(biome: Biome, place: Place) -> bool:
    """If there is room and, in the circular mode, energy in the soil to make it of."""
    state = biome.state
    energy = min(state.soil, PELLET) if biome.rules.circular else PELLET
    if state.pellets >= biome.rules.food or energy < 1:
        return False
    if biome.rules.circular:
        state.soil -= energy
    put(biome.food, state.pellets, place)
    biome.nourishment[state.pellets] = energy
    state.pellets += 1
    return True


@inlined
def take_pellet(biome: Biome, number: int) -> float:
    energy = float(biome.nourishment[number])
    biome.state.pellets -= 1
    put(biome.food, number, place_of(biome.food, biome.state.pellets))
    biome.nourishment[number] = biome.nourishment[biome.state.pellets]
    return energy


@inlined
def tend_food(biome: Biome) -> None:
    state = biome.state
    rules = biome.rules
    while state.pellets > rules.food:
        energy = take_pellet(biome, state.pellets - 1)
        if rules.circular:
            state.soil += energy
    state.sprouting += rules.growth
    while state.sprouting >= 1:
        state.sprouting -= 1
        drop_pellet(biome, open_place(biome, rules.spread))
