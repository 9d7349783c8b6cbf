"""Small changes to a fortress or a machine, each giving a new value."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace

from fortress.model.characters import FLOOR
from fortress.model.checks.advice import machine_advice
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.lines import joined
from fortress.model.phrases import Action
from fortress.model.rules import Conditional, Edge, Node, Path

# Other advice is about lines that do run.
_NEVER_RUN = "unreachable-node", "shadowed-edge"


def with_entity(fortress: Fortress, entity: Entity) -> Fortress:
    """In place of the one with its glyph, or else at the end of the cast."""
    cast = {one.glyph: one for one in fortress.entities} | {entity.glyph: entity}
    return replace(fortress, entities=tuple(cast.values()))


def with_machine(entity: Entity, nodes: Iterable[Node], edges: Iterable[Edge]) -> Entity:
    """With another machine, in which a repeated edge stands once."""
    return replace(entity, nodes=tuple(nodes), edges=distinct(edges))


def distinct(edges: Iterable[Edge]) -> tuple[Edge, ...]:
    """Each rule once, with the comments of its repeats."""
    kept: dict[Hashable, Edge] = {}
    for edge in edges:
        first = kept.setdefault(edge.key, edge)
        if first is not edge and edge.comment:
            kept[edge.key] = replace(first, comment=joined(first.comment, edge.comment))
    return tuple(kept.values())


def reconnected(edge: Edge, source: int, destination: int) -> Edge:
    return replace(edge, source=source, destination=destination)


def keep_only(entity: Entity, nodes: Sequence[int], edges: Collection[int] | None = None) -> Entity:
    """Only these nodes, in this order, and of the edges between them only these."""
    places = {number: place for place, number in enumerate(nodes)}
    kept = (
        reconnected(edge, places[edge.source], places[edge.destination])
        for number, edge in enumerate(entity.edges)
        if edge.source in places and edge.destination in places
        if edges is None or number in edges
    )
    return with_machine(entity, (entity.nodes[number] for number in nodes), kept)


def reactions(entity: Entity) -> Iterator[tuple[Conditional, tuple[Action, ...]]]:
    """Each rule and edge, with what it leads to: its own list, and that of an edge's node."""
    for rule in entity.whenever:
        yield rule, rule.then
    for edge in entity.edges:
        yield edge, (*edge.then, *entity.nodes[edge.destination].actions)


def never_run(entity: Entity) -> set[Path]:
    """The nodes that cannot be reached, and the edges that an earlier one shadows."""
    return {advice.path for advice in machine_advice((), entity) if advice.code in _NEVER_RUN}


def pruned(entity: Entity) -> Entity:
    """Without the nodes that can never be reached, and the edges that are never followed."""
    idle = never_run(entity)
    nodes = [n for n in range(len(entity.nodes)) if ("nodes", n) not in idle]
    edges = {
        number
        for number, edge in enumerate(entity.edges)
        if ("edges", number) not in idle and not entity.nodes[edge.source].final
    }
    whole = (len(nodes), len(edges)) == (len(entity.nodes), len(entity.edges))
    return entity if whole else keep_only(entity, nodes, edges)


def roomy_cells(fortress: Fortress) -> list[tuple[int, int]]:
    """The empty floor cells or, on a full map, those with nothing solid in them."""
    floor = [
        (x, y) for y, row in enumerate(fortress.map) for x, cell in enumerate(row) if cell == FLOOR
    ]
    solid = {entity.glyph for entity in fortress.entities if entity.solid}
    taken = {(placed.x, placed.y) for placed in fortress.instances}
    blocked = {(placed.x, placed.y) for placed in fortress.instances if placed.glyph in solid}
    return [cell for cell in floor if cell not in taken] or [c for c in floor if c not in blocked]
