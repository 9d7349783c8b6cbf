"""The first paper's hill-climber."""

from dataclasses import dataclass

import numpy as np

from fortress.engine.inputs import initial_stream
from fortress.search.config import Config
from fortress.search.evolution.checkpoints import State
from fortress.search.evolution.drawing import generator, small_genome
from fortress.search.evolution.genome import Genome
from fortress.search.evolution.mutation import mutate_a_little
from fortress.search.evolution.scoring import Score, score
from fortress.search.evolution.space import Space

TICKS = 20
HISTORY = "best_fitness", "current_fitness", "population"
_UNSEEN_RUNS = 20


@dataclass(frozen=True)
class Climb:
    """With `blind`, each child is a new random fortress: that is random search, to compare with."""

    config: Config
    seed: str
    batch: int = 1
    blind: bool = False

    def advance(self, state: State | None, until: int) -> State:
        """Every child runs on the search's own seed, and is kept only if it is strictly better."""
        space = Space(self.config, once_per_target=False)
        streams = [initial_stream(self.seed)]
        if state is None:
            first = small_genome(space, generator(self.seed))
            scored = score(space, first, streams, TICKS)
            state = State([first], [scored], np.array([_row(scored, scored)]))
        (parent,), (best,) = state.genomes, state.scores
        rows = []
        for generation in range(state.generation + 1, until + 1):
            rng = generator(self.seed, generation)
            children = [
                small_genome(space, rng) if self.blind else mutate_a_little(space, rng, parent)
                for _ in range(self.batch)
            ]
            scores = [score(space, child, streams, TICKS) for child in children]
            child, current = max(zip(children, scores, strict=True), key=lambda one: one[1].depth)
            if current.depth > best.depth:
                parent, best = child, current
            rows.append(_row(best, current))
        return State([parent], [best], np.vstack([state.history, *rows]))

    def on_unseen_seeds(self, genome: Genome) -> float:
        streams = [initial_stream(f"{self.seed} unseen {run}") for run in range(_UNSEEN_RUNS)]
        return score(Space(self.config, once_per_target=False), genome, streams, TICKS).depth


def _row(best: Score, current: Score) -> tuple[float, ...]:
    return best.depth, current.depth, current.population
