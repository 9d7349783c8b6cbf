"""Creatures that evolve in three dimensions, after David Griffiths and Anargyros Sarafopoulos."""

from collections.abc import Iterable
from statistics import fmean
from typing import ClassVar

import numpy as np

from fortress.compiling.records import NOBODY, Table
from fortress.lab.creature_snapshots import describe_creature, herd_of
from fortress.lab.ecosystem import Ecosystem, Row, initial_state, new_record, rounded
from fortress.lab.kernel import anatomy, generations, lives, trails
from fortress.lab.settings import (
    MOST_BARRIERS,
    MOST_FOOD,
    CreaturesSetup,
    Habitat,
    Species,
)
from fortress.lab.snapshots import CreaturesSnapshot

_JUDGED = 20  # of the living, in the benchmark


class Creatures(Ecosystem[CreaturesSetup, CreaturesSnapshot]):
    CHARTS: ClassVar = {
        "creatures and pellets": ("population", "food"),
        "births since a founder": ("lineage_depth",),
        "meals in 100 steps of a life": ("meals",),
    }

    def __init__(self, setup: CreaturesSetup) -> None:
        super().__init__(setup)
        settings = setup.settings
        species = setup.species
        self.habitat = Habitat()
        self.wiring = settings.wiring
        rules = new_record(
            anatomy.RULES,
            layered=self.wiring == "layered",
            circular=settings.energy == "circular",
            **settings.model_dump(
                include={"selection", "staging", "birth_mutation", "founder_mutation"}
            ),
        )
        self.biome = biome = anatomy.Biome(
            rules=rules,
            state=initial_state(anatomy.STATE, setup.seed),
            creatures=np.zeros(settings.population, anatomy.CREATURE),
            places=np.zeros((3, settings.population)),
            food=np.zeros((3, MOST_FOOD)),
            nourishment=np.zeros(MOST_FOOD),
            barriers=np.zeros((MOST_BARRIERS, 2, 3)),
            elites=np.zeros(anatomy.ELITES, anatomy.ELITE),
            stock=np.zeros(anatomy.ELITES, anatomy.ELITE),
            births=np.zeros(anatomy.BIRTHS_KEPT, anatomy.BIRTH),
        )
        self._apply_habitat(0)
        founders = (
            anatomy.FOUNDERS * generations.FOUNDERS_SHARE * anatomy.CAPACITY * anatomy.LARGEST
        )
        if rules["circular"]:
            biome.state["soil"] = anatomy.PELLET * self.habitat.food + founders
        for rank, genome in enumerate(species.genomes if species else ()):
            biome.elites[rank] = NOBODY, 0, list(bytes.fromhex(genome))
            biome.state["elites"] += 1
        generations.reload(biome)

    @property
    def living(self) -> Table:
        return self.biome.creatures[: self.biome.state["living"]]

    @property
    def steps_since_reload(self) -> int:
        return self.step - int(self.biome.state["reloaded_at"])

    def species(self) -> Species:
        """The five best fed of the living or, while none is born, those that they came from."""
        living = self.living[np.argsort(-self.living["meals"], kind="stable")]
        best = living if self._is_breeding() else self.biome.stock
        genomes = tuple(genes.tobytes().hex() for genes in best["genes"][: anatomy.ELITES])
        return Species(wiring=self.wiring, genomes=genomes)

    def benchmark(self, *, blind: bool = False) -> float:
        """Of 20 of the living or, while none is born, of those that they were loaded from."""
        living = self.living
        some = living[np.linspace(0, len(living) - 1, min(len(living), _JUDGED), dtype=int)]
        judged = some if self._is_breeding() else self.biome.stock
        return trail_score(judged["genes"], layered=self.wiring == "layered", blind=blind)

    def extra_files(self) -> dict[str, str]:
        return {"species.json": self.species().model_dump_json(indent=2) + "\n"}

    def snapshot(self, watch: int | None) -> CreaturesSnapshot:
        biome = self.biome
        watched = self.living[self.living["id"] == watch]
        return CreaturesSnapshot(
            step=self.step,
            generation=int(biome.state["generation"]),
            steps_since_reload=self.steps_since_reload,
            may_mate=bool(biome.state["generation"] > biome.rules["staging"]),
            habitat=self.habitat,
            barriers=rounded(biome.barriers[: biome.rules["barriers"]]),
            food=rounded(biome.food.T[: biome.state["pellets"]]),
            herd=herd_of(biome),
            watched=describe_creature(biome, watched[0]) if len(watched) else None,
        )

    def summary(self) -> dict[str, float | None]:
        state = self.biome.state
        return {
            "benchmark_score": self.benchmark(),
            "steps_since_reload": self.steps_since_reload,
            "generation": int(state["generation"]),
            "population": len(self.living),
            "lineage_depth": float(self.living["depth"].mean()),
        }

    def _is_breeding(self) -> bool:
        """The first founders count too, having been loaded from no one."""
        return bool(self.living["depth"].any() or not self.biome.stock["id"].any())

    def _advance(self, steps: int) -> None:
        step = self.step
        end = self.step + steps
        for stop in sorted({end, *(c.step for c in self.setup.changes if step < c.step < end)}):
            lives.advance(self.biome, stop - step)
            step = stop
            self._apply_habitat(step)

    def _apply_habitat(self, step: int) -> None:
        """Take on the habitat of the last change at this step, if there is one."""
        changed = [change.habitat for change in self.setup.changes if change.step == step]
        if step and not changed:
            return
        self.habitat = habitat = changed[-1] if changed else self.habitat
        rules = self.biome.rules
        rules["food"] = habitat.food
        rules["growth"] = habitat.growth
        rules["spread"] = habitat.spread
        rules["barriers"] = len(habitat.barriers)
        for box, barrier in zip(self.biome.barriers, habitat.barriers, strict=False):
            thin = np.array([axis == barrier.facing for axis in "xyz"])
            half = np.where(thin, anatomy.BARRIER_THICKNESS, barrier.width) / 2
            middle = np.array([barrier.x, barrier.y, barrier.z])
            box[:] = middle - half, middle + half

    def _sample(self) -> Row:
        living = self.living
        meals = 100 * int(living["meals"].sum()) / max(int(living["age"].sum()), 100)
        return len(living), int(self.biome.state["pellets"]), float(living["depth"].mean()), meals


def trail_score(genomes: Iterable[Table], *, layered: bool = False, blind: bool = False) -> float:
    """Their mean number of pellets eaten, of the 30 on a trail."""
    state = new_record(anatomy.STATE)
    food = np.zeros((3, trails.PELLETS))
    walkers = (new_record(anatomy.CREATURE, genes=genes) for genes in genomes)
    return fmean(trails.forage(state, walker, layered, blind, food) for walker in walkers)
