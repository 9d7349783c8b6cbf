"""Runs a genome, and says how much of it was used."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fortress.compiling.records import Table
from fortress.engine import batches
from fortress.engine.programs import Program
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
    return batches.outcomes_of(program, np.array(streams, np.uint64), ticks)


def score_of(program: Program, outcomes: Table) -> Score:
    all_nodes, all_edges = program.node_count, program.edge_count
    total = all_nodes + all_edges
    runs = [
        (
            (nodes + edges) / total,
            (nodes + edges) / (total - nodes - edges + 1) * total,
            nodes / all_nodes,
            edges / all_edges if all_edges else 1.0,
            population,
        )
        for population, nodes, edges in outcomes[["population", "nodes", "edges"]].tolist()
    ]
    return Score(*(sum(figures) / len(runs) for figures in zip(*runs, strict=True)))
