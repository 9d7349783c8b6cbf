"""From a fortress to text that reads back as the same fortress."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import Protocol

from fortress.model.fortress import Entity, Fortress
from fortress.model.lines import SETTINGS, Comment
from fortress.text.titles import BLOCK_NAMES, Title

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
    """Write a fortress as text, with its comments.

    Args:
        fortress: A valid fortress.

    Returns:
        The text of a file, which `parse` reads back as the same fortress.
    """
    cast = fortress.entities
    # The authors' engines need this order, a blank line between blocks and none inside them.
    blocks = [
        _block(fortress, Title.SETTINGS, _settings(fortress)),
        *map(_entity, cast),
        _block(fortress, Title.POSITIONS, _positions(fortress)),
        _block(fortress, Title.MAP, _map(fortress)),
        _block(fortress, Title.COLOURS, chain.from_iterable(map(_colour, cast))),
        _block(fortress, Title.SPRITES, chain.from_iterable(map(_sprite, cast))),
        _block(fortress, Title.LAYOUT, chain.from_iterable(map(_layout, cast))),
        _block(fortress, Title.ORIGINS, chain.from_iterable(map(_origin, cast))),
        _above(fortress.comment_on("end")),
    ]
    return "\n\n".join("\n".join(lines) for lines in blocks if lines) + "\n"


def draw_map(walls: Sequence[str], instances: Sequence[Placed]) -> list[list[str]]:
    """Rows of cells, each showing its oldest instance."""
    rows = [list(row) for row in walls]
    for instance in reversed(instances):
        rows[instance.y][instance.x] = instance.glyph
    return rows


def _line(text: str, comment: Comment | None) -> list[str]:
    return [*_above(comment), f"{text} {comment.beside}" if comment and comment.beside else text]


def _above(comment: Comment | None) -> list[str]:
    return list(comment.above) if comment else []


def _block(fortress: Fortress, title: Title, lines: Iterable[str]) -> list[str]:
    name = BLOCK_NAMES[title]
    comment = fortress.comment_on(name)
    body = [*lines, *_above(fortress.comment_on(f"{name}/end"))]
    return [*_line(title, comment), *body] if body or comment else []


def _settings(fortress: Fortress) -> Iterator[str]:
    for key in SETTINGS:
        value = _setting(fortress, key)
        comment = fortress.comment_on(key)
        if key in _ALWAYS_WRITTEN or comment or value != _setting(_DEFAULTS, key):
            yield from _line(f"{key}: {value}".rstrip(), comment)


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


def _entity(entity: Entity) -> list[str]:
    heading = f"{entity.glyph} - {entity.name}" if entity.name else entity.glyph
    lines = _line(heading, entity.comment_on("heading"))
    lines += _line(Title.NODES, entity.comment_on("nodes"))
    for number, node in enumerate(entity.nodes):
        lines += _line(f"{number}: {node}", node.comment)
    lines += _line(Title.EDGES, entity.comment_on("edges"))
    for edge in entity.edges:
        lines += _line(f"{edge.source}-{edge.destination}: {edge}", edge.comment)
    lines += _above(entity.comment_on("end"))
    # The site withholds an origin that is not public, but the maker's words on it remain.
    return lines if entity.origin else lines + _above(entity.comment_on("origin"))


def _positions(fortress: Fortress) -> Iterator[str]:
    """Nothing, where the map alone says it all."""
    instances = fortress.instances
    in_reading_order = all((a.y, a.x) < (b.y, b.x) for a, b in pairwise(instances))
    commented = fortress.comment_on("instances") or fortress.comment_on("instances/end")
    if commented or not in_reading_order or any(placed.comment for placed in instances):
        for placed in instances:
            yield from _line(f"{placed.glyph}-[{placed.x}, {placed.y}]", placed.comment)


def _map(fortress: Fortress) -> Iterator[str]:
    for y, cells in enumerate(draw_map(fortress.map, fortress.instances)):
        yield from _line("".join(cells), fortress.comment_on(f"map/{y}"))


def _colour(entity: Entity) -> Iterator[str]:
    if entity.colour:
        yield from _line(f"{entity.glyph}: {entity.colour}", entity.comment_on("colour"))


def _sprite(entity: Entity) -> Iterator[str]:
    if entity.sprite:
        colours = " ".join(entity.sprite.colours)
        yield from _line(f"{entity.glyph}: {colours}", entity.comment_on("sprite"))
        for y, row in enumerate(entity.sprite.rows):
            yield from _line(row, entity.comment_on(f"sprite/{y}"))


def _layout(entity: Entity) -> Iterator[str]:
    points = enumerate(node.position for node in entity.nodes)
    if places := [f"{number}={point.x},{point.y}" for number, point in points if point]:
        yield from _line(f"{entity.glyph}: {' '.join(places)}", entity.comment_on("layout"))


def _origin(entity: Entity) -> Iterator[str]:
    if entity.origin:
        yield from _line(f"{entity.glyph}: {entity.origin}", entity.comment_on("origin"))
