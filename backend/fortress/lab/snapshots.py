"""What the ecosystems look like from outside. Field for field, these are also the JSON forms."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from fortress.lab.settings import Habitat

Snapshot = TypeVar("Snapshot")
Point = list[float]  # three numbers


@dataclass
class Chart:
    title: str
    steps: list[int]
    lines: dict[str, list[float | None]]


@dataclass
class Recording(Generic[Snapshot]):
    """Its charts run from step 0 to its last frame."""

    frames: list[Snapshot]
    charts: list[Chart]


@dataclass
class Agent:
    """Each point of `field` is an enemy's place, ahead and left, and the turn that this makes."""

    id: int
    age: int
    sight: float
    program: str
    field: list[Point]


@dataclass
class TagSnapshot:
    """Each agent is x, y and heading. Ids count from 1, through the predators and then the prey."""

    step: int
    predators: list[Point]
    prey: list[Point]
    watched: Agent | None


@dataclass
class Herd:
    """The living, with one place in each list for each. Energy, age and speed are from 0 to 1."""

    ids: list[int]
    places: list[Point]
    yaws: list[float]
    pitches: list[float]
    colours: list[str]
    sizes: list[float]
    talents: list[Point]  # its shares of reach, sight and speed
    ripples: list[float]  # a wavelength, from 0 to 1
    energies: list[float]
    ages: list[float]
    speeds: list[float]
    aggressions: list[float]


@dataclass
class Kin:
    """A founder's one parent is the elite that it was copied from."""

    id: int
    born: int
    colour: str
    parents: list[int]


@dataclass
class Creature:
    """`signals` are its inputs and then its neurons; sources and outputs are places in those."""

    id: int
    deed: str
    energy: float
    age: int
    meals: int
    depth: int
    reach: float
    sight: float
    top_speed: float
    signals: list[float]
    sources: list[list[int]]
    weights: list[list[float]]
    outputs: list[int]
    family: list[Kin]  # itself, its ancestors for three generations, and its children


@dataclass
class CreaturesSnapshot:
    step: int
    generation: int
    steps_since_reload: int
    may_mate: bool
    habitat: Habitat
    barriers: list[list[Point]]  # opposite corners
    food: list[Point]
    herd: Herd
    watched: Creature | None
