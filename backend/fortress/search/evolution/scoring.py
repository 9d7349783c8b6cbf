"""Runs a genome, and says how much of it was used."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from fortress.engine.kernel import layout, stepper
from fortress.engine.kernel.jit import bound
from fortress.engine.kernel.layout import Program, Table, World
from fortress.engine.packing import empty_world, pack
from fortress.model.fortress import Fortress, blank_map
from fortress.search.evolution.genome import Genome
from fortress.search.evolution.space import Space


class Score(NamedTuple):
    """Each is a mean over the runs."""

    coverage: float  # of nodes and edges together
    depth: float  # visited / (unvisited + 1) * total: the first paper's fitness
    node_coverage: float
    edge_coverage: float
    population: float


def score(space: Space, genome: Genome, streams: Sequence[int], ticks: int) -> Score:
    program = space.program(genome)
    return score_of(program, outcomes_of(streams, ticks, program))


def outcomes_of(streams: Sequence[int], ticks: int, program: Program) -> Table:
    """This part is nearly all the stepper's, so threads can share it."""
    outcomes = np.empty(len(streams), layout.OUTCOME)
    _run_batch()(empty_world(program), np.array(streams, np.uint64), ticks, outcomes)
    return outcomes


def score_of(program: Program, outcomes: Table) -> Score:
    all_nodes, all_edges = len(program.nodes), len(program.edges)
    total = all_nodes + all_edges
    runs = [
        (
            (nodes + edges) / total,
            (nodes + edges) / (total - nodes - edges + 1) * total,
            nodes / all_nodes,
            edges / all_edges if all_edges else 1.0,
            population,
        )
        for _, _, population, _, nodes, edges in outcomes.tolist()
    ]
    return Score(*(sum(figures) / len(runs) for figures in zip(*runs, strict=True)))


@cache
def _run_batch() -> Callable[[World, Table, int, Table], None]:
    world = empty_world(pack(Fortress(map=blank_map())).program)
    return bound(stepper.run_batch, world, np.empty(0, np.uint64), 0, np.empty(0, layout.OUTCOME))
