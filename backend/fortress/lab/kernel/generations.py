"""Births and deaths, and the bootstrap that reloads the fittest when all are dead."""

import math

from fortress.compiling.jit import compiled, entry_point, inlined
from fortress.compiling.records import NOBODY, Record
from fortress.lab.kernel.anatomy import (
    ELITES,
    FIRST_COLOUR,
    FOUNDERS,
    GIFT,
    INPUTS,
    NEURONS,
    REGISTER,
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
_MATURITY, _REST = 40, 80  # steps
_RESERVE = 25.0  # the energy that a parent must keep
_SCATTER = 6.0


@entry_point
def reload(biome: Biome) -> None:
    """Refill the food, and load the elites and their mutants; or with none, random genomes."""
    run, rules = biome.run, biome.rules
    elites = run.elites
    for rank in range(ELITES):
        biome.stock[rank] = biome.elites[rank % max(elites, 1)]
    run.elites, run.reloaded_at = 0, run.step
    run.generation += 1
    while run.pellets:
        run.soil += take_pellet(biome, 0) * rules.circular
    for number in range(FOUNDERS):
        me, model = biome.creatures[number], biome.stock[number % ELITES]
        if elites:
            mutation = rules.founder_mutation if number >= elites else 0.0
            inherit(run, model.genes, model.genes, mutation, me.genes)
        else:
            draw_genes(run, me.genes)
        _bring_in(biome, open_place(biome, 1.0), model.id if elites else NOBODY, NOBODY)
        me.energy, me.depth = FOUNDERS_SHARE * capacity(me), 0
        run.soil -= me.energy * rules.circular
    while drop_pellet(biome, open_place(biome, rules.spread)):
        pass


@inlined
def is_fertile(biome: Biome, me: Record) -> bool:
    run = biome.run
    allowed = run.generation > biome.rules.staging and run.living < len(biome.creatures)
    return bool(
        allowed and me.age > _MATURITY and me.rest <= 0 and me.energy - _gift(me) >= _RESERVE
    )


@compiled
def give_birth(biome: Biome, me: Record, mate: Record, here: Place) -> None:
    run, child = biome.run, biome.creatures[biome.run.living]
    mine_first = happens(run, 0.5)
    first, second = (me.genes, mate.genes) if mine_first else (mate.genes, me.genes)
    inherit(run, first, second, biome.rules.birth_mutation, child.genes)
    x, y, z = normal(run, _SCATTER), normal(run, _SCATTER), normal(run, _SCATTER)
    place = within_walls((here[0] + x, here[1] + y, here[2] + z))
    _bring_in(biome, place if nearest_barrier(biome, place)[1] else here, me.id, mate.id)
    child.energy, child.depth = _gift(me), me.depth + 1
    me.energy -= child.energy
    me.rest = _REST
    me.children += 1


@compiled
def bury(biome: Biome, number: int) -> None:
    """The last of the living takes its place."""
    run, me, here = biome.run, biome.creatures[number], place_of(biome.places, number)
    _judge(biome, me)
    if biome.rules.circular:
        run.soil += me.energy + me.spent
        while drop_pellet(biome, here):
            pass
    run.living -= 1
    biome.creatures[number] = biome.creatures[run.living]
    put(biome.places, number, place_of(biome.places, run.living))


@inlined
def _judge(biome: Biome, me: Record) -> None:
    """Only the bootstrap has a fitness: 1 for a meal, and 2 for a child."""
    run, elites = biome.run, biome.elites
    fitness = float(me.meals + 2 * me.children) if biome.rules.selection else uniform(run, 0.0, 1.0)
    rank = run.elites
    while rank and elites[rank - 1].fitness <= fitness:
        if rank < ELITES:
            elites[rank] = elites[rank - 1]
        rank -= 1
    if rank < ELITES:
        elites[rank].id, elites[rank].fitness = me.id, fitness
        inherit(run, me.genes, me.genes, 0.0, elites[rank].genes)
        run.elites = min(run.elites + 1, ELITES)


@compiled
def _bring_in(biome: Biome, place: Place, mother: int, father: int) -> None:
    """The one whose genes stand just after the living."""
    run = biome.run
    me = biome.creatures[run.living]
    put(biome.places, run.living, place)
    run.living += 1
    run.next_id += 1
    me.id = run.next_id
    awaken(run, me, biome.rules.layered)
    birth = biome.births[me.id % REGISTER]
    birth.id, birth.mother, birth.father, birth.step = me.id, mother, father, run.step
    for channel in range(3):
        birth.colour[channel] = me.genes[FIRST_COLOUR + channel]


@compiled
def awaken(run: Record, me: Record, layered: bool) -> None:
    develop(me, layered)
    for place in range(INPUTS + NEURONS):
        me.signals[place] = 0.0
    me.yaw = uniform(run, -math.pi, math.pi)
    me.pitch = me.speed = me.aggression = me.spent = 0.0
    me.deed = me.age = me.rest = me.meals = me.children = 0


@inlined
def _gift(me: Record) -> float:
    """The energy that it gives a child."""
    return scaled(me.genes[GIFT], 20.0, 50.0)
