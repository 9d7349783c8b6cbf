"""Clears away what a change has left unused, but never what the maker had left so."""

from fortress.model.edits.machines import keep_only, never_run, pruned
from fortress.model.entity import Entity
from fortress.model.rules import Edge


def tidied(new: Entity, old: Entity) -> Entity:
    """As `pruned`, but the nodes and edges that were unused in the old machine stay."""
    bare = pruned(new)
    if bare is new or pruned(old) is old:
        return bare
    old_nodes, old_edges = unused(old)
    spare_nodes = {str(old.nodes[number]) for number in old_nodes}
    spare_edges = {spelled(old, old.edges[number]) for number in old_edges}
    nodes, edges = unused(new)
    return keep_only(
        new,
        [n for n, node in enumerate(new.nodes) if n not in nodes or str(node) in spare_nodes],
        {n for n, e in enumerate(new.edges) if n not in edges or spelled(new, e) in spare_edges},
    )


def unused(entity: Entity) -> tuple[set[int], set[int]]:
    """The numbers of the nodes that cannot be reached, and of the edges that are never followed."""
    paths = never_run(entity)
    final = {n for n, node in enumerate(entity.nodes) if node.final}
    return (
        {n for n in range(len(entity.nodes)) if ("nodes", n) in paths},
        {n for n, edge in enumerate(entity.edges) if ("edges", n) in paths or edge.source in final},
    )


def spelled(entity: Entity, edge: Edge) -> tuple[str, str, str]:
    """What it is, however its nodes are numbered."""
    return str(entity.nodes[edge.source]), str(entity.nodes[edge.destination]), str(edge)
