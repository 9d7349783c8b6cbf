"""Brings entities into a fortress whose cast they were not written for."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from fortress.model.characters import glyph_fault
from fortress.model.edits.machines import distinct, reconnected
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.lines import joined
from fortress.model.rules import Node

_WAITING = (Node("idle"),)


@dataclass(frozen=True)
class Imported:
    fortress: Fortress
    glyphs: dict[str, str]  # each newcomer's glyph, and the one that it now has
    bindings: dict[str, str]  # each target that the newcomers do not define, and whom it now means


def import_entities(
    fortress: Fortress, newcomers: Sequence[Entity], bindings: Mapping[str, str]
) -> Imported:
    """Add the newcomers to the cast.

    A target that they do not define keeps its glyph, unless `bindings` gives another. If no entity
    has that glyph, a stand-in that only waits is added, and a later import takes its place.
    """
    cast = {entity.glyph: entity for entity in fortress.entities}
    defined = [newcomer.glyph for newcomer in newcomers]
    loose = [target for entity in newcomers for target in entity.mentions if target not in defined]
    bound = {target: bindings.get(target, target) for target in loose}
    # Spares do not depend on the bindings, so that a binding can name one.
    spares = spare_glyphs({*cast, *defined, *loose})
    glyphs = {
        glyph: next(spares) if glyph in cast and not _stands_in(cast[glyph]) else glyph
        for glyph in defined
    }
    for newcomer in newcomers:
        cast[glyphs[newcomer.glyph]] = rebind(newcomer, glyphs | bound)
    for glyph in bound.values():
        cast.setdefault(glyph, Entity(glyph, _WAITING))
    return Imported(replace(fortress, entities=tuple(cast.values())), glyphs, bound)


def spare_glyphs(taken: Collection[str]) -> Iterator[str]:
    return (c for c in map(chr, count(ord("A"))) if c not in taken and not glyph_fault(c))


def _stands_in(entity: Entity) -> bool:
    return entity == Entity(entity.glyph, _WAITING)


def rebind(entity: Entity, glyphs: Mapping[str, str]) -> Entity:
    """Nodes and edges that the new glyphs make equal are merged into the first."""
    nodes: list[Node] = []
    first: dict[str, int] = {}
    numbers = []
    for old in entity.nodes:
        node = old.map_glyphs(glyphs.__getitem__)
        numbers.append(len(nodes) if node.inert else first.setdefault(str(node), len(nodes)))
        if numbers[-1] == len(nodes):
            nodes.append(node)
        else:
            twin = nodes[numbers[-1]]
            nodes[numbers[-1]] = replace(twin, comment=joined(twin.comment, node.comment))
    edges = distinct(
        reconnected(
            edge.map_glyphs(glyphs.__getitem__), numbers[edge.source], numbers[edge.destination]
        )
        for edge in entity.edges
    )
    return replace(entity, glyph=glyphs[entity.glyph], nodes=tuple(nodes), edges=edges)
