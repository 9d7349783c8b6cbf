"""Births and deaths, and the bootstrap that reloads the fittest when all are dead."""

import math

from fortress.compiling.jit import compiled, entry_point, inlined
from fortress.compiling.records import NOBODY, Record
from fortress.lab.kernel.anatomy import (
    BIRTHS_KEPT,
    ELITES,
    FIRST_COLOUR,
    FOUNDERS,
    GIFT,
    INPUTS,
    NEURONS,
    Biome,
)
from fortress.lab.kernel.genes import develop, draw_genes, inherit, scaled
from fortress.lab.kernel.maths import happens, normal, uniform
from fortress.lab.kernel.minds import capacity
from fortress.lab.kernel.surroundings import (
    Place,
    drop_pellet,
    nearest_barrier,
    open_place,
    place_of,
    put,
    take_pellet,
    within_walls,
)

FOUNDERS_SHARE = 0.3  # of the energy that they can hold: too little to breed without eating
_MATURITY = 40  # steps
_REST = 80  # steps
_RESERVE = 25.0  # the energy that a parent must keep
_SCATTER = 6.0


@entry_point
def reload(biome: Biome) -> None:
    """Refill the food, and load the elites and their mutants; or with none, random genomes."""
    state = biome.state
    rules = biome.rules
    elites = state.elites
    for rank in range(ELITES):
        biome.stock[rank] = biome.elites[rank % max(elites, 1)]
    state.elites = 0
    state.reloaded_at = state.step
    state.generation += 1
    while state.pellets:
        energy = take_pellet(biome, 0)
        if rules.circular:
            state.soil += energy
    for number in range(FOUNDERS):
        me = biome.creatures[number]
        model = biome.stock[number % ELITES]
        if elites:
            mutation = rules.founder_mutation if number >= elites else 0.0
            inherit(state, model.genes, model.genes, mutation, me.genes)
        else:
            draw_genes(state, me.genes)
        _add_creature(biome, open_place(biome, 1.0), model.id if elites else NOBODY, NOBODY)
        me.energy = FOUNDERS_SHARE * capacity(me)
        me.depth = 0
        if rules.circular:
            state.soil -= me.energy
    while drop_pellet(biome, open_place(biome, rules.spread)):
        pass


@inlined
def is_fertile(biome: Biome, me: Record) -> bool:
    state = biome.state
    allowed = state.generation > biome.rules.staging and state.living < len(biome.creatures)
    return bool(
        allowed and me.age > _MATURITY and me.rest <= 0 and me.energy - _gift(me) >= _RESERVE
    )


@compiled
def give_birth(biome: Biome, me: Record, mate: Record, here: Place) -> None:
    state = biome.state
    child = biome.creatures[biome.state.living]
    mine_first = happens(state, 0.5)
    first, second = (me.genes, mate.genes) if mine_first else (mate.genes, me.genes)
    inherit(state, first, second, biome.rules.birth_mutation, child.genes)
    x, y, z = normal(state, _SCATTER), normal(state, _SCATTER), normal(state, _SCATTER)
    place = within_walls((here[0] + x, here[1] + y, here[2] + z))
    _add_creature(biome, place if nearest_barrier(biome, place)[1] else here, me.id, mate.id)
    child.energy = _gift(me)
    child.depth = me.depth + 1
    me.energy -= child.energy
    me.rest = _REST
    me.children += 1


@compiled
def remove_dead(biome: Biome, number: int) -> None:
    """The last of the living takes its place."""
    state = biome.state
    me = biome.creatures[number]
    here = place_of(biome.places, number)
    _rank_among_elites(biome, me)
    if biome.rules.circular:
        state.soil += me.energy + me.spent
        while drop_pellet(biome, here):
            pass
    state.living -= 1
    biome.creatures[number] = biome.creatures[state.living]
    put(biome.places, number, place_of(biome.places, state.living))


@inlined
def _rank_among_elites(biome: Biome, me: Record) -> None:
    """Only the bootstrap has a fitness: 1 for a meal, and 2 for a child."""
    state = biome.state
    elites = biome.elites
    fitness = (
        float(me.meals + 2 * me.children) if biome.rules.selection else uniform(state, 0.0, 1.0)
    )
    rank = state.elites
    while rank and elites[rank - 1].fitness <= fitness:
        if rank < ELITES:
            elites[rank] = elites[rank - 1]
        rank -= 1
    if rank < ELITES:
        elites[rank].id = me.id
        elites[rank].fitness = fitness
        inherit(state, me.genes, me.genes, 0.0, elites[rank].genes)
        state.elites = min(state.elites + 1, ELITES)


@compiled
def _add_creature(biome: Biome, place: Place, mother: int, father: int) -> None:
    """The one whose genes stand just after the living."""
    state = biome.state
    me = biome.creatures[state.living]
    put(biome.places, state.living, place)
    state.living += 1
    state.next_id += 1
    me.id = state.next_id
    initialise(state, me, biome.rules.layered)
    birth = biome.births[me.id % BIRTHS_KEPT]
    birth.id = me.id
    birth.mother = mother
    birth.father = father
    birth.step = state.step
    for channel in range(3):
        birth.colour[channel] = me.genes[FIRST_COLOUR + channel]


@compiled
def initialise(state: Record, me: Record, layered: bool) -> None:
    develop(me, layered)
    for place in range(INPUTS + NEURONS):
        me.signals[place] = 0.0
    me.yaw = uniform(state, -math.pi, math.pi)
    me.pitch = me.speed = me.aggression = me.spent = 0.0
    me.activity = me.age = me.rest = me.meals = me.children = 0


@inlined
def _gift(me: Record) -> float:
    """The energy that it gives a child."""
    return scaled(me.genes[GIFT], 20.0, 50.0)
