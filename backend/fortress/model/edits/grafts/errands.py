"""Settles where an entity goes when it has several reasons to move: the shortest range wins."""

import math
from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace

from fortress.model.rules import Edge, Node


def add_edge(nodes: Sequence[Node], edges: list[Edge], new: Edge) -> None:
    """In place. It is tried before those that lead to a move of a longer range."""
    if any(edge.key == new.key for edge in edges):
        return
    farther = (
        place
        for place, edge in enumerate(edges)
        if edge.source == new.source
        and nodes[edge.destination].moves
        and _range(edge) > _range(new)
    )
    edges.insert(next(farther, len(edges)), new)


def spread_errands(
    nodes: Sequence[Node], edges: list[Edge], home: int, old: Collection[Hashable]
) -> None:
    """In place. An errand interrupts those of a longer range, unless both are among the `old`."""
    errands = [edge for edge in edges if edge.source == home and _is_errand(nodes, edge)]
    for urgent in errands:
        for other in errands:
            is_new = urgent.key not in old or other.key not in old
            if (
                is_new
                and _range(urgent) < _range(other)
                and urgent.destination != other.destination
            ):
                add_edge(nodes, edges, replace(urgent, source=other.destination, comment=None))


def _is_errand(nodes: Sequence[Node], edge: Edge) -> bool:
    node = nodes[edge.destination]
    return edge.destination != edge.source and node.moves and not node.listens and not node.final


def _range(edge: Edge) -> float:
    """How near its target must be, if that is all that it asks."""
    part, *more = edge.parts
    reach = part.n if part.word.reach == "n" else part.word.reach
    return reach if isinstance(reach, int) and not more and not part.negated else math.inf
