"""Creatures that evolve in three dimensions, after David Griffiths and Anargyros Sarafopoulos."""

from collections.abc import Iterable
from statistics import fmean
from typing import ClassVar

import numpy as np

from fortress.compiling.records import NOBODY, Table
from fortress.lab.kernel import anatomy, generations, lives, trails
from fortress.lab.pictures import CreaturesPicture
from fortress.lab.portraits import herd_of, portrait_of
from fortress.lab.settings import (
    MOST_BARRIERS,
    MOST_FOOD,
    CreaturesRun,
    Habitat,
    Species,
)
from fortress.lab.worlds import Row, World, one, rounded, run_of

_JUDGED = 20  # of the living, in the benchmark


class Creatures(World[CreaturesRun, CreaturesPicture]):
    CHARTS: ClassVar = {
        "creatures and pellets": ("population", "food"),
        "births since a founder": ("lineage_depth",),
        "meals in 100 steps of a life": ("meals",),
    }

    def __init__(self, run: CreaturesRun) -> None:
        super().__init__(run)
        settings, species, self.habitat = run.settings, run.species, Habitat()
        self.wiring = settings.wiring
        rules = one(
            anatomy.RULES,
            layered=self.wiring == "layered",
            circular=settings.energy == "circular",
            **settings.model_dump(
                include={"selection", "staging", "birth_mutation", "founder_mutation"}
            ),
        )
        self.biome = biome = anatomy.Biome(
            rules=rules,
            run=run_of(anatomy.RUN, run.seed),
            creatures=np.zeros(settings.population, anatomy.CREATURE),
            places=np.zeros((3, settings.population)),
            food=np.zeros((3, MOST_FOOD)),
            nourishment=np.zeros(MOST_FOOD),
            barriers=np.zeros((MOST_BARRIERS, 2, 3)),
            elites=np.zeros(anatomy.ELITES, anatomy.ELITE),
            stock=np.zeros(anatomy.ELITES, anatomy.ELITE),
            births=np.zeros(anatomy.REGISTER, anatomy.BIRTH),
        )
        self._settle(0)
        founders = (
            anatomy.FOUNDERS * generations.FOUNDERS_SHARE * anatomy.CAPACITY * anatomy.LARGEST
        )
        biome.run["soil"] = (anatomy.PELLET * self.habitat.food + founders) * rules["circular"]
        for rank, genome in enumerate(species.genomes if species else ()):
            biome.elites[rank] = NOBODY, 0, list(bytes.fromhex(genome))
            biome.run["elites"] += 1
        generations.reload(biome)

    @property
    def living(self) -> Table:
        return self.biome.creatures[: self.biome.run["living"]]

    @property
    def steps_since_reload(self) -> int:
        return self.step - int(self.biome.run["reloaded_at"])

    @property
    def total_energy(self) -> float:
        """With what the living have spent, which comes back in the circular mode."""
        run, living = self.biome.run, self.living
        food = self.biome.nourishment[: run["pellets"]].sum()
        return float(run["soil"] + food + living["energy"].sum() + living["spent"].sum())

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

    def keepsakes(self) -> dict[str, str]:
        return {"species.json": self.species().model_dump_json(indent=2) + "\n"}

    def picture(self, watch: int | None) -> CreaturesPicture:
        biome, watched = self.biome, self.living[self.living["id"] == watch]
        return CreaturesPicture(
            step=self.step,
            generation=int(biome.run["generation"]),
            steps_since_reload=self.steps_since_reload,
            may_mate=bool(biome.run["generation"] > biome.rules["staging"]),
            habitat=self.habitat,
            barriers=rounded(biome.barriers[: biome.rules["barriers"]]),
            food=rounded(biome.food.T[: biome.run["pellets"]]),
            herd=herd_of(biome),
            watched=portrait_of(biome, watched[0]) if len(watched) else None,
        )

    def summary(self) -> dict[str, float | None]:
        run = self.biome.run
        return {
            "benchmark_score": self.benchmark(),
            "steps_since_reload": self.steps_since_reload,
            "generation": int(run["generation"]),
            "population": len(self.living),
            "lineage_depth": float(self.living["depth"].mean()),
        }

    def _is_breeding(self) -> bool:
        """The first founders count too, having been loaded from no one."""
        return bool(self.living["depth"].any() or not self.biome.stock["id"].any())

    def _advance(self, steps: int) -> None:
        step, end = self.step, self.step + steps
        for stop in sorted({end, *(c.step for c in self.run.changes if step < c.step < end)}):
            lives.advance(self.biome, stop - step)
            self._settle(step := stop)

    def _settle(self, step: int) -> None:
        """Take on the habitat of the last change at this step, if there is one."""
        changed = [change.habitat for change in self.run.changes if change.step == step]
        if step and not changed:
            return
        self.habitat = habitat = changed[-1] if changed else self.habitat
        rules = self.biome.rules
        rules["food"], rules["growth"], rules["spread"] = (
            habitat.food,
            habitat.growth,
            habitat.spread,
        )
        rules["barriers"] = len(habitat.barriers)
        for box, barrier in zip(self.biome.barriers, habitat.barriers, strict=False):
            thin = np.array([axis == barrier.facing for axis in "xyz"])
            half = np.where(thin, anatomy.BARRIER_THICKNESS, barrier.width) / 2
            middle = np.array([barrier.x, barrier.y, barrier.z])
            box[:] = middle - half, middle + half

    def _sample(self) -> Row:
        living = self.living
        meals = 100 * int(living["meals"].sum()) / max(int(living["age"].sum()), 100)
        return len(living), int(self.biome.run["pellets"]), float(living["depth"].mean()), meals


def trail_score(genomes: Iterable[Table], *, layered: bool = False, blind: bool = False) -> float:
    """Their mean number of pellets eaten, of the 30 on a trail."""
    run, food = one(anatomy.RUN), np.zeros((3, trails.PELLETS))
    walkers = (one(anatomy.CREATURE, genes=genes) for genes in genomes)
    return fmean(trails.forage(run, walker, layered, blind, food) for walker in walkers)
