"""Which instance shows in a cell that holds several."""

from collections.abc import Iterable, Sequence

from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.text.writer import Placed


def topmost(fortress: Fortress, instances: Iterable[Placed]) -> dict[tuple[int, int], Placed]:
    """The instance on top in each occupied cell, by x and y."""
    layers = {entity.glyph: _layer(entity) for entity in fortress.entities}
    stacked = sorted(instances, key=lambda placed: layers[placed.glyph])
    return {(placed.x, placed.y): placed for placed in stacked}


def covered_targets(
    fortress: Fortress, instances: Sequence[Placed]
) -> dict[tuple[int, int], tuple[str, str]]:
    """By x and y, the glyph on top and the one under it that a goal wants others to stand on."""
    targets = {term.on for term in fortress.win if term.on}
    if not targets:
        return {}
    tops = topmost(fortress, instances)
    return {
        (one.x, one.y): (top, one.glyph)
        for one in instances
        if one.glyph in targets and (top := tops[one.x, one.y].glyph) != one.glyph
    }


def starts_controlled(entity: Entity) -> bool:
    return entity.listening()[0]


def _layer(entity: Entity) -> tuple[bool, bool, bool]:
    """The player shows first, then what is solid, then what moves."""
    return entity.playable, entity.solid, entity.moves
