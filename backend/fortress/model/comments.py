"""A fortress's comments, taken together.

A node, an edge, a rule, a number, an instance, a line of scatter or a colour has a `comment`, which
goes wherever it does. The other lines of an entity, a level or a fortress have theirs in its
`comments`, by the names in `lines.py`.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Level, Placement, Scatter
from fortress.model.looks import Colour
from fortress.model.rules import Edge, Node, Number, Rule

Commented = TypeVar("Commented", Node, Edge, Rule, Number, Placement, Scatter, Colour)


def without_comments(fortress: Fortress) -> Fortress:
    return replace(
        fortress,
        comments=(),
        entities=tuple(map(entity_without_comments, fortress.entities)),
        instances=_bare(fortress.instances),
        numbers=_bare(fortress.numbers),
        scatter=_bare(fortress.scatter),
        palette=_bare(fortress.palette),
        more_levels=tuple(map(_level_without_comments, fortress.more_levels)),
    )


def entity_without_comments(entity: Entity) -> Entity:
    return replace(
        entity,
        comments=(),
        nodes=_bare(entity.nodes),
        edges=_bare(entity.edges),
        whenever=_bare(entity.whenever),
        numbers=_bare(entity.numbers),
    )


def _level_without_comments(level: Level) -> Level:
    return replace(level, comments=(), instances=_bare(level.instances))


def _bare(lines: Iterable[Commented]) -> tuple[Commented, ...]:
    return tuple(replace(line, comment=None) if line.comment else line for line in lines)
