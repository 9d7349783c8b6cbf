"""Brings entities into a fortress whose cast they were not written for."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count

from fortress.model.characters import glyph_fault
from fortress.model.edits.machines import distinct, reconnected
from fortress.model.edits.numbers import others_numbers, renamed_for, without_missing_numbers
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.lines import joined
from fortress.model.rules import Node, Number
from fortress.model.vocabulary import LIMITS

_WAITING = (Node("idle"),)


@dataclass(frozen=True)
class Imported:
    fortress: Fortress
    glyphs: dict[str, str]  # each newcomer's glyph, and the one that it now has
    bindings: dict[str, str]  # each target that the newcomers do not define, and whom it now means


def import_entities(fortress: Fortress, source: Fortress, bindings: Mapping[str, str]) -> Imported:
    """Add the source's entities to the cast, with the world numbers that they use.

    A target that they do not define keeps its glyph, unless `bindings` gives another. If no entity
    has that glyph, a stand-in that only waits is added, and a later import takes its place.

    The result is valid unless it is over a limit, or is too much for classic rules.
    """
    source = renamed_for(fortress, source)
    newcomers = source.entities
    shared = {number.name for number in fortress.numbers}
    numbers = (*fortress.numbers, *(one for one in source.numbers if one.name not in shared))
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
        if glyph not in cast:
            cast[glyph] = _stand_in(glyph, cast.values(), numbers)
    entities = tuple(without_missing_numbers(entity, cast.values()) for entity in cast.values())
    return Imported(replace(fortress, entities=entities, numbers=numbers), glyphs, bound)


def spare_glyphs(taken: Collection[str]) -> Iterator[str]:
    return (c for c in map(chr, count(ord("A"))) if c not in taken and not glyph_fault(c))


def _stand_in(glyph: str, cast: Collection[Entity], world: Collection[Number]) -> Entity:
    """It has the numbers that others ask it for, so that their rules last until it is replaced."""
    asked = {name for name, owner in others_numbers(cast) if owner == glyph}
    names = sorted(asked - {number.name for number in world})[: LIMITS.own_numbers]
    return Entity(glyph, _WAITING, numbers=tuple(map(Number, names)))


def _stands_in(entity: Entity) -> bool:
    plain = tuple(Number(number.name) for number in entity.numbers)
    return entity == Entity(entity.glyph, _WAITING, numbers=plain)


def rebind(entity: Entity, glyphs: Mapping[str, str]) -> Entity:
    """Nodes and edges that the new glyphs make equal are merged into the first.

    Nodes that were equal already stay apart, since their maker meant them to.
    """
    bound = entity.map_phrases(lambda phrase: phrase.map_glyphs(glyphs.__getitem__))
    nodes: list[Node] = []
    repeats: Counter[str] = Counter()
    first: dict[tuple[str, int], int] = {}
    numbers = []
    for old, node in zip(entity.nodes, bound.nodes, strict=True):
        repeats[str(old)] += 1
        numbers.append(first.setdefault((str(node), repeats[str(old)]), len(nodes)))
        if numbers[-1] == len(nodes):
            nodes.append(node)
        else:
            twin = nodes[numbers[-1]]
            nodes[numbers[-1]] = replace(twin, comment=joined(twin.comment, node.comment))
    edges = distinct(
        reconnected(edge, numbers[edge.source], numbers[edge.destination]) for edge in bound.edges
    )
    return replace(bound, glyph=glyphs[entity.glyph], nodes=tuple(nodes), edges=edges)
