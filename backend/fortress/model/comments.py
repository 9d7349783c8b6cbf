"""A fortress's comments, taken together.

A node, an edge or an instance has a `comment`, which goes wherever it does. The other lines of an
entity or a fortress have theirs in its `comments`, by the names in `lines.py`.
"""

from dataclasses import replace

from fortress.model.fortress import Entity, Fortress


def without_comments(fortress: Fortress) -> Fortress:
    return replace(
        fortress,
        comments=(),
        entities=tuple(map(entity_without_comments, fortress.entities)),
        instances=tuple(replace(placed, comment=None) for placed in fortress.instances),
    )


def entity_without_comments(entity: Entity) -> Entity:
    return replace(
        entity,
        comments=(),
        nodes=tuple(replace(node, comment=None) for node in entity.nodes),
        edges=tuple(replace(edge, comment=None) for edge in entity.edges),
    )
