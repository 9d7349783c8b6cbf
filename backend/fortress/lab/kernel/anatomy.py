"""The arrays of the creatures' ecosystem, and the constants of their lives."""

from enum import IntEnum, auto
from typing import NamedTuple

from fortress.compiling.records import Record, Table, record

INPUTS = 8
NEURONS = 17
OUTPUTS = 8
SOURCES = 3
FIRST_LAYER = 8  # of the neurons, where they are layered
# A genome is each neuron's sources, weights, threshold and steepness; then each output's source;
# and then the body.
NEURON_GENES = 2 * SOURCES + 2
FIRST_OUTPUT = NEURONS * NEURON_GENES
FIRST_SHARE = FIRST_OUTPUT + OUTPUTS  # of reach, sight and speed
SIZE, GIFT, FIRST_COLOUR, FIRST_SIGNAL, RIPPLE = (FIRST_SHARE + n for n in (3, 4, 5, 8, 11))
GENES = RIPPLE + 1

SIDE = 40.0
BARRIER_THICKNESS = 1.6  # more than the longest step, so that none passes through
PELLET = 30.0  # energy
CAPACITY = 100.0  # the energy that a creature of size 1 can hold
SMALLEST, LARGEST = 0.75, 1.25
LIFETIME = 800
FOUNDERS = 30
ELITES = 5
# Births that are remembered: many generations, and far more than can be alive at once.
BIRTHS_KEPT = 4096


class Activity(IntEnum):
    """In the order of the last four outputs."""

    EAT = 0
    MATE = auto()
    FIGHT = auto()
    SIGNAL = auto()


RULES = record(
    layered="?",
    circular="?",
    selection="?",
    staging="i8",
    birth_mutation="f8",
    founder_mutation="f8",
    food="i8",  # pellets at most
    growth="f8",
    spread="f8",
    barriers="i8",
)
STATE = record(
    stream="u8",
    step="i8",
    living="i8",
    pellets="i8",
    next_id="i8",
    generation="i8",
    reloaded_at="i8",
    elites="i8",  # of this generation so far
    turns="i8",
    soil="f8",  # in the circular mode, the energy that is yet to become food
    sprouting="f8",  # the share of a pellet that has grown
)
CREATURE = record(
    id="i8",
    genes=f"({GENES},)u1",
    # What the genes make:
    sources=f"({NEURONS * SOURCES},)u1",  # places in `signals`
    outputs=f"({OUTPUTS},)u1",
    weights=f"({NEURONS * SOURCES},)f8",
    thresholds=f"({NEURONS},)f8",
    size="f8",
    reach="f8",
    sight="f8",
    top_speed="f8",
    # How it is now:
    signals=f"({INPUTS + NEURONS},)f8",
    yaw="f8",
    pitch="f8",
    speed="f8",
    activity="i8",
    aggression="f8",  # the share of its late steps in which it fought
    energy="f8",
    spent="f8",
    age="i8",
    rest="i8",  # steps until it can mate
    meals="i8",
    children="i8",
    depth="i8",  # births since a founder
)
ELITE = record(id="i8", fitness="f8", genes=f"({GENES},)u1")
BIRTH = record(id="i8", mother="i8", father="i8", step="i8", colour="(3,)u1")


class Biome(NamedTuple):
    """The living stand first in their tables, and so do the pellets."""

    rules: Record
    state: Record
    creatures: Table
    places: Table  # [axis, creature]: apart, for a quick search
    food: Table  # [axis, pellet]
    nourishment: Table  # [pellet]
    barriers: Table  # [barrier, low or high corner, axis]
    elites: Table  # the fittest dead of this generation, the best first
    stock: Table  # those that this generation was loaded from
    births: Table  # [id % BIRTHS_KEPT]
