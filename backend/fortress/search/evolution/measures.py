"""What places a fortress in MAP-Elites' archive."""

import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from fortress.search.evolution.genome import Genome
from fortress.search.evolution.scoring import Score
from fortress.search.evolution.space import Space

EDGES_PER_NODE = 3  # at most, in a random machine


class Measure(NamedTuple):
    of: Callable[[Space, Genome, Score], float]
    bounds: Callable[[Space], tuple[float, float]]  # what lies outside goes into the edge cells


def most_nodes(space: Space) -> int:
    return len(space.glyphs) * space.most_nodes


def _entropy(space: Space, genome: Genome, _: Score) -> float:
    """Of the entities' sizes, in as many bins as there are entities: from 0 to 1."""
    bins = len(genome.machines)
    sizes = Counter((len(one.nodes) - 1) * bins // space.most_nodes for one in genome.machines)
    return sum(n / bins * math.log(bins / n, bins) for n in sizes.values() if n < bins)


MEASURES = {
    "population": Measure(
        lambda _space, _genome, score: score.population,
        lambda space: (0, space.blank.population_cap),
    ),
    "nodes": Measure(
        lambda _space, genome, _score: sum(len(machine.nodes) for machine in genome.machines),
        lambda space: (len(space.glyphs), most_nodes(space)),
    ),
    "edges": Measure(
        lambda _space, genome, _score: sum(len(machine.edges) for machine in genome.machines),
        lambda space: (0, EDGES_PER_NODE * most_nodes(space)),
    ),
    "entropy": Measure(_entropy, lambda _space: (0, 1)),
}
