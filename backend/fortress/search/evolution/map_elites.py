"""MAP-Elites, as the authors run it, over pyribs' archive."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from fortress.model.vocabulary import LIMITS
from fortress.search.config import Config
from fortress.search.evolution.checkpoints import State
from fortress.search.evolution.drawing import generator, genome_of_any_size
from fortress.search.evolution.executors import Pool
from fortress.search.evolution.genome import Genome
from fortress.search.evolution.measures import EDGES_PER_NODE, MEASURES, most_nodes
from fortress.search.evolution.mutation import mutate_a_lot
from fortress.search.evolution.scoring import Score, outcomes_of, score_of
from fortress.search.evolution.space import Space

TICKS = 100
STREAMS = range(5)
CELLS = 100  # along each measure
HISTORY = "best_fitness", "current_fitness", "population", "qd_score", "filled_cells"
_NEWCOMERS_IN = 10  # one of so many in a batch is random, and the rest are mutants


class Elite(NamedTuple):
    genome: Genome
    score: Score
    measures: tuple[float, ...]


class MapElites:
    def __init__(self, config: Config, seed: str, batch: int, measures: Sequence[str]) -> None:
        self.space = Space(config, once_per_target=True)
        if 4 * EDGES_PER_NODE * most_nodes(self.space) > 3 * LIMITS.edges:  # with room to grow
            raise ValueError(
                f"these could make a fortress of over {LIMITS.edges:,} edges:"
                " give fewer characters or actions"
            )
        # Here, since it takes seconds to load and the hill-climber has no need of it.
        from ribs.archives import GridArchive

        self.seed, self.batch, self.measures = seed, batch, measures
        self.bounds = [MEASURES[name].bounds(self.space) for name in measures]
        self.archive: GridArchive = GridArchive(
            solution_dim=(), solution_dtype=object, dims=[CELLS] * len(measures), ranges=self.bounds
        )
        self._history: list[Sequence[float]] = []

    def restore(self, state: State) -> None:
        self._offer(state.genomes, state.scores)
        self._history = state.history.tolist()

    @property
    def state(self) -> State:
        elites = self.elites().values()
        genomes = [one.genome for one in elites]
        scores = [one.score for one in elites]
        return State(genomes, scores, np.array(self._history))

    @property
    def generation(self) -> int:
        return len(self._history) - 1

    def elites(self) -> dict[tuple[int, ...], Elite]:
        """By cell, in order."""
        indices = self.archive.data("index")
        elites = self.archive.data("solution")
        cells = map(tuple, self.archive.int_to_grid_index(indices).tolist())
        return dict(sorted(zip(cells, elites, strict=True)))

    def step(self, pool: Pool) -> None:
        """One generation. The first is all random."""
        generation = self.generation + 1
        rng = generator(self.seed, generation)
        indices = self.archive.data("index")
        elites = self.archive.data("solution")
        # In the order of their cells, which unlike the archive's own survives a checkpoint.
        parents = elites[indices.argsort(kind="stable")]
        first = generation * self.batch
        genomes = [
            mutate_a_lot(self.space, rng, parents[rng.integers(len(parents))].genome)
            if generation and number % _NEWCOMERS_IN
            else genome_of_any_size(self.space, rng)
            for number in range(first, first + self.batch)
        ]
        programs = [self.space.program(genome) for genome in genomes]
        outcomes = pool.map(partial(outcomes_of, STREAMS, TICKS), programs)
        scores = list(map(score_of, programs, outcomes))
        self._offer(genomes, scores)
        fitness = np.sort(self.archive.data("objective"))  # so that the sum has one order
        current, population = np.mean([(one.coverage, one.population) for one in scores], axis=0)
        self._history.append((fitness[-1], current, population, fitness.sum(), len(fitness)))

    def _offer(self, genomes: Sequence[Genome], scores: Sequence[Score]) -> None:
        """An elite is replaced only by a strictly better one."""
        elites = np.empty(len(genomes), object)
        for place, (genome, scored) in enumerate(zip(genomes, scores, strict=True)):
            measures = tuple(
                MEASURES[name].of(self.space, genome, scored) for name in self.measures
            )
            elites[place] = Elite(genome, scored, measures)
        self.archive.add(elites, [one.coverage for one in scores], [one.measures for one in elites])
