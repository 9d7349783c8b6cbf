"""All that decides a run. The page builds its form from these, and the command its --set."""

from typing import Annotated, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from fortress.engine.inputs import resolve_seed
from fortress.model.vocabulary import LIMITS

MOST_STEPS = 200_000
MOST_FOOD = 300
MOST_BARRIERS = 6
MOST_CHANGES = 100
FOOD_SETTINGS = "food", "growth", "spread"

Wiring = Literal["free", "layered"]
Step = Annotated[int, Field(ge=0, le=MOST_STEPS)]
Coordinate = Annotated[float, Field(ge=0, le=40)]
Genome = Annotated[str, Field(pattern=r"^[0-9a-f]{312}$")]


class Part(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        json_schema_serialization_defaults_required=True,
    )


class TagSettings(Part):
    selection: bool = Field(default=True, description="If off, programs are copied at random.")
    predators: int = Field(default=40, ge=2, le=100)
    prey: int = Field(default=60, ge=2, le=150)
    side: float = Field(
        default=200, ge=80, le=400, description="The arena's width. Its edges wrap round."
    )
    mutation: float = Field(default=0.2, ge=0, le=1, description="The share of copies that change.")
    predator_speed: float = Field(default=1.25, ge=0.5, le=3, description="A prey's is 1.")
    predator_sight: float = Field(default=21, ge=5, le=40, description="A prey's is 30.")
    starvation: int = Field(
        default=150,
        ge=0,
        le=2000,
        description="Steps with no catch until a predator is replaced; 0 is never.",
    )
    survival_reward: int = Field(
        default=150, ge=0, le=2000, description="Steps uncaught until a prey is copied; 0 is never."
    )


class CreaturesSettings(Part):
    selection: bool = Field(
        default=True, description="If off, any five are reloaded, not the fittest."
    )
    wiring: Wiring = Field(default="free", description="Free networks may loop, and so remember.")
    energy: Literal["loss", "circular"] = Field(
        default="loss",
        description="If circular, all that a creature used is food again where it dies.",
    )
    staging: int = Field(
        default=30, ge=0, le=10_000, description="Generations in which none can mate."
    )
    population: int = Field(
        default=100, ge=30, le=150, description="The most that can live at once."
    )
    birth_mutation: float = Field(
        default=0.003, ge=0, le=1, description="The share of a child's genes that mutate."
    )
    founder_mutation: float = Field(
        default=0.04, ge=0, le=1, description="The share of a reloaded genome's genes that mutate."
    )


class Barrier(Part):
    """A square slab."""

    facing: Literal["x", "y", "z"] = "x"
    x: Coordinate = 20
    y: Coordinate = 20
    z: Coordinate = 20
    width: float = Field(default=16, ge=2, le=40)


class Habitat(Part):
    food: int = Field(default=150, ge=0, le=MOST_FOOD, description="The most pellets at once.")
    growth: float = Field(default=0.4, ge=0, le=2, description="New pellets a step.")
    spread: float = Field(default=1, ge=0.1, le=1, description="How far from the middle they grow.")
    barriers: tuple[Barrier, ...] = Field(default=(Barrier(),), max_length=MOST_BARRIERS)


class Change(Part):
    step: Step
    habitat: Habitat


class Species(Part):
    """Genomes to start from. This is also the form of a species file."""

    version: Literal[1] = 1
    wiring: Wiring
    genomes: tuple[Genome, ...] = Field(min_length=1, max_length=5)


class AnySetup(Part):
    seed: Annotated[str, Field(max_length=LIMITS.seed), AfterValidator(resolve_seed)]

    def until(self, step: int) -> Self:
        """As much of it as bears on the steps up to this one."""
        return self


class TagSetup(AnySetup):
    settings: TagSettings = TagSettings()


class CreaturesSetup(AnySetup):
    settings: CreaturesSettings = CreaturesSettings()
    changes: tuple[Change, ...] = Field(default=(), max_length=MOST_CHANGES)
    species: Species | None = Field(
        default=None, description="The founders. It overrides `wiring`, and sets `staging` to 0."
    )

    @field_validator("species")
    @classmethod
    def _let_a_species_decide(cls, species: Species | None, info: ValidationInfo) -> Species | None:
        if species and "settings" in info.data:
            decided = {"wiring": species.wiring, "staging": 0}
            info.data["settings"] = info.data["settings"].model_copy(update=decided)
        return species

    def until(self, step: int) -> Self:
        changes = tuple(change for change in self.changes if change.step <= step)
        return self.model_copy(update={"changes": changes})


Setup = TypeVar("Setup", bound=AnySetup)


def read_species(file: bytes) -> Species:
    try:
        return Species.model_validate_json(file.decode("utf-8-sig"))
    except (UnicodeDecodeError, ValidationError):
        raise ValueError("this is not a species of version 1, as the lab writes one") from None
