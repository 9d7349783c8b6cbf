"""Draws whole genomes."""

import numpy as np
from numpy.random import Generator

from fortress.engine.inputs import initial_stream
from fortress.search.evolution.genome import NO_EDGES, Genome, Machine, Numbers, wired
from fortress.search.evolution.space import IDLE, Space

_MOST_ACTIONS = 7  # in an entity of the first paper's, besides idle
_WAITING: Numbers = np.array([IDLE], np.int16)


def generator(seed: str, generation: int = 0) -> Generator:
    """Each generation has its own, so that a checkpoint need hold none."""
    return np.random.default_rng([initial_stream(seed), generation])


def small_genome(space: Space, rng: Generator) -> Genome:
    """As in the first paper."""
    most = min(_MOST_ACTIONS, space.most_nodes - 1)
    return _genome(space, rng, rng.integers(1, most, len(space.glyphs), endpoint=True).tolist())


def genome_of_any_size(space: Space, rng: Generator) -> Genome:
    """With a uniform number of nodes, spread at random over the entities."""
    room = [space.most_nodes - 1] * len(space.glyphs)
    return _genome(
        space, rng, rng.multivariate_hypergeometric(room, int(rng.integers(sum(room)))).tolist()
    )


def edges_into(space: Space, rng: Generator, nodes: Numbers, among: int) -> Numbers:
    """One for each of these nodes, from another."""
    others = (nodes + 1 + rng.random(len(nodes)) * (among - 1)).astype(np.int16) % among
    return space.draw_edges(rng, others, nodes)


def _genome(space: Space, rng: Generator, actions: list[int]) -> Genome:
    config = space.config
    most = min(int(config.pop_perc * config.width * config.height), space.blank.population_cap)
    placements = space.draw_placements(rng, int(rng.integers(max(most, 1))) + 1)
    return Genome(tuple(_machine(space, rng, count) for count in actions), placements)


def _machine(space: Space, rng: Generator, actions: int) -> Machine:
    if actions == 0:
        return Machine(_WAITING, NO_EDGES)
    nodes = np.concatenate([_WAITING, space.draw_nodes(rng, actions, _WAITING)])
    sources, destinations = rng.integers(len(nodes), size=(2, 2 * actions), dtype=np.int16)
    ways_in = edges_into(space, rng, np.arange(len(nodes), dtype=np.int16), len(nodes))
    return wired(nodes, np.concatenate([space.draw_edges(rng, sources, destinations), ways_in]))
