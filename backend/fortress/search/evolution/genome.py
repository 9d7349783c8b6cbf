"""A fortress as arrays. They are never written to, so a child shares all that it did not change."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int16]

# The columns of a machine's edges. A condition is its place in CONDITION_NAMES.
SOURCE, DESTINATION, CONDITION, TARGET, N = range(5)
# Checkpoints hold genomes, so neither of these may change. The conditions stand by priority.
CONDITION_NAMES = "touch", "nextTo", "within", "after", "step", "chance", "none"
ROW = 64  # a cell is y * ROW + x
NO_EDGES: Numbers = np.empty((0, 5), np.int16)


class Machine(NamedTuple):
    nodes: Numbers  # [node]: its number in the space's list
    edges: Numbers  # [edge, column], by source and then in the order in which they are tried


class Genome(NamedTuple):
    machines: tuple[Machine, ...]  # [entity]
    placements: Numbers  # [instance]: its entity and its cell


def wired(nodes: Numbers, edges: Numbers) -> Machine:
    """As in the authors' engine, one edge at most leads from a node to another: the latest."""
    pairs = edges[:, SOURCE].astype(np.int32) * len(nodes) + edges[:, DESTINATION]
    _, latest = np.unique(pairs[::-1], return_index=True)
    kept = edges[::-1][latest]
    return Machine(nodes, kept[np.lexsort((kept[:, CONDITION], kept[:, SOURCE]))])


def keeping(machine: Machine, kept: NDArray[np.bool]) -> Machine:
    """Without the other nodes, and without their edges."""
    nodes, edges = machine
    edges = edges[kept[edges[:, SOURCE]] & kept[edges[:, DESTINATION]]]
    edges[:, :CONDITION] = (kept.cumsum() - 1)[edges[:, :CONDITION]]
    return Machine(nodes[kept], edges)
