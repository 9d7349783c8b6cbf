"""From a fortress to text that reads back as the same fortress."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Protocol

from fortress.model.fortress import Entity, Fortress
from fortress.text.outline import Title
from fortress.text.settings import KEYS

_DEFAULTS = Fortress()
# Spelt out even at their defaults: a file without `rules` may be taken for the research engine's.
_ALWAYS_WRITTEN = ("version", "rules")


class Placed(Protocol):
    @property
    def glyph(self) -> str: ...
    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...


def dumps(fortress: Fortress) -> str:
    """The fortress as a file."""
    # The authors' engines need this order, a blank line between blocks and none inside them.
    blocks = [
        _block(Title.SETTINGS, _settings(fortress)),
        *map(_entity, fortress.entities),
        _block(Title.POSITIONS, _positions(fortress)),
        _block(Title.MAP, map("".join, draw_map(fortress.map, fortress.instances))),
        _block(Title.COLOURS, (f"{e.glyph}: {e.colour}" for e in fortress.entities if e.colour)),
        _block(Title.SPRITES, _sprites(fortress.entities)),
        _block(Title.LAYOUT, _layouts(fortress.entities)),
        _block(Title.ORIGINS, (f"{e.glyph}: {e.origin}" for e in fortress.entities if e.origin)),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def draw_map(walls: Sequence[str], instances: Sequence[Placed]) -> list[list[str]]:
    """Rows of cells, each showing its oldest instance."""
    rows = [list(row) for row in walls]
    for instance in reversed(instances):
        rows[instance.y][instance.x] = instance.glyph
    return rows


def _block(title: Title, lines: Iterable[str]) -> str:
    body = "\n".join(lines)
    return f"{title}\n{body}" if body else ""


def _settings(fortress: Fortress) -> Iterator[str]:
    for key in KEYS:
        value = _setting(fortress, key)
        if key in _ALWAYS_WRITTEN or value != _setting(_DEFAULTS, key):
            yield f"{key}: {value}"


def _setting(fortress: Fortress, key: str) -> str:
    match key:
        case "notes":
            return fortress.notes.replace("\\", "\\\\").replace("\n", "\\n")
        case "solid" | "alert":
            return " ".join(entity.glyph for entity in fortress.entities if getattr(entity, key))
        case "win" | "lose":
            return " and ".join(map(str, getattr(fortress, key)))
        case _:
            return str(getattr(fortress, key))


def _entity(entity: Entity) -> str:
    lines = [
        f"{entity.glyph} - {entity.name}" if entity.name else entity.glyph,
        Title.NODES,
        *(f"{number}: {node}" for number, node in enumerate(entity.nodes)),
        Title.EDGES,
        *(f"{edge.source}-{edge.destination}: {edge}" for edge in entity.edges),
    ]
    return "\n".join(lines)


def _positions(fortress: Fortress) -> list[str]:
    """Nothing, where the map alone says it all."""
    if all((a.y, a.x) < (b.y, b.x) for a, b in pairwise(fortress.instances)):
        return []
    return [f"{placed.glyph}-[{placed.x}, {placed.y}]" for placed in fortress.instances]


def _sprites(entities: Iterable[Entity]) -> Iterator[str]:
    for entity in entities:
        if entity.sprite:
            yield f"{entity.glyph}: {' '.join(entity.sprite.colours)}"
            yield from entity.sprite.rows


def _layouts(entities: Iterable[Entity]) -> Iterator[str]:
    for entity in entities:
        points = enumerate(node.position for node in entity.nodes)
        if places := [f"{number}={point.x},{point.y}" for number, point in points if point]:
            yield f"{entity.glyph}: {' '.join(places)}"
