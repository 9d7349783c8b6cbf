"""From a fortress to text that reads back as the same fortress."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import Protocol

from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Level, Scatter
from fortress.model.lines import LEVEL_LINES, SETTINGS, Comment
from fortress.model.looks import GROUND_SPRITES, Colour, Sprite
from fortress.model.phrases import Expression
from fortress.model.rules import Number, Rule
from fortress.text.signs import escape_notes
from fortress.text.titles import BLOCK_NAMES, ENTITY_BLOCK_NAMES, Title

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
    @property
    def facing(self) -> str: ...


def dumps(fortress: Fortress) -> str:
    """Write a fortress as text, with its comments.

    Args:
        fortress: A valid fortress.

    Returns:
        The text of a file, which `parse` reads back as the same fortress.
    """
    cast = fortress.entities
    rules_version = fortress.rules_version
    # The authors' engines need this order, a blank line between blocks and none inside them.
    blocks = [
        _block(fortress, Title.SETTINGS, _settings(fortress)),
        _block(fortress, Title.WORLD_NUMBERS, _lines(fortress.numbers)),
        *(_entity(entity, rules_version) for entity in cast),
        _block(fortress, Title.SCATTER, chain.from_iterable(map(_scatter, fortress.scatter))),
        *_first_level(fortress),
        *map(_level, fortress.more_levels),
        _block(fortress, Title.PALETTE, _lines(fortress.palette)),
        _block(fortress, Title.COLOURS, chain.from_iterable(map(_colour, cast))),
        _block(fortress, Title.SPRITES, _sprites(fortress)),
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


def _lines(lines: Iterable[Rule | Number | Colour]) -> list[str]:
    return [text for line in lines for text in _line(str(line), line.comment)]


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
            return escape_notes(fortress.notes)
        case "tags":
            return ", ".join(fortress.tags)
        case "wrap" | "hints":
            return "yes" if getattr(fortress, key) else "no"
        case "view":
            return str(fortress.view or "")
        case "solid" | "alert":
            return " ".join(entity.glyph for entity in fortress.entities if getattr(entity, key))
        case "win" | "lose":
            return " and ".join(map(str, getattr(fortress, key)))
        case _:
            return str(getattr(fortress, key))


def _entity(entity: Entity, rules_version: int) -> list[str]:
    heading = f"{entity.glyph} - {entity.name}" if entity.name else entity.glyph
    lines = _line(heading, entity.comment_on("heading"))
    lines += _line(Title.NODES, entity.comment_on("nodes"))
    for number, node in enumerate(entity.nodes):
        lines += _line(f"{number}: {node}", node.comment)
    # The authors' engines need the title even with no edges under it.
    if entity.edges or entity.comment_on("edges") or rules_version == 1:
        lines += _line(Title.EDGES, entity.comment_on("edges"))
    for edge in entity.edges:
        lines += _line(f"{edge.source}-{edge.destination}: {edge}", edge.comment)
    for title, block in ((Title.WHENEVER, entity.whenever), (Title.NUMBERS, entity.numbers)):
        comment = entity.comment_on(ENTITY_BLOCK_NAMES[title])
        if block or comment:
            lines += [*_line(title, comment), *_lines(block)]
    lines += _above(entity.comment_on("end"))
    # The site withholds an origin that is not public, but the maker's words on it remain.
    return lines if entity.origin else lines + _above(entity.comment_on("origin"))


def _scatter(line: Scatter) -> list[str]:
    count = str(line.count)
    if isinstance(line.count, Expression) and count.lower() == "rest":  # a number's name
        count = f"({count})"
    return _line(f"{line.glyph}: {count}", line.comment)


def _first_level(fortress: Fortress) -> list[list[str]]:
    """As version 1 has it, unless that cannot hold it."""
    level = fortress.level(1)
    list_comments = [
        one for line in ("instances", "instances/end") if (one := fortress.comment_on(line))
    ]
    if level.name or level.notes or any(map(level.comment_on, LEVEL_LINES)):
        # A level's list has no title, so what was said of that stands above the level.
        displaced = [text for one in list_comments for text in (*one.above, one.beside) if text]
        return [displaced + _level(level)]
    positions = _positions(level) if list_comments or _needs_positions(level) else []
    return [_block(fortress, Title.POSITIONS, positions), _block(fortress, Title.MAP, _map(level))]


def _level(level: Level) -> list[str]:
    lines = _line(Title.LEVEL, level.comment_on("map"))
    for key, text in (("name", level.name), ("notes", escape_notes(level.notes))):
        comment = level.comment_on(f"level_{key}")
        if text or comment:
            lines += _line(f"{key}: {text}".rstrip(), comment)
    lines += _map(level)
    if _needs_positions(level):
        lines += _positions(level)
    return lines + _above(level.comment_on("map/end"))


def _needs_positions(level: Level) -> bool:
    """Whether the map alone would lose something."""
    in_reading_order = all((a.y, a.x) < (b.y, b.x) for a, b in pairwise(level.instances))
    return not in_reading_order or any(
        one.comment or one.facing != "right" for one in level.instances
    )


def _positions(level: Level) -> Iterator[str]:
    for placed in level.instances:
        facing = "" if placed.facing == "right" else f" {placed.facing}"
        yield from _line(f"{placed.glyph}-[{placed.x}, {placed.y}]{facing}", placed.comment)


def _map(level: Level) -> Iterator[str]:
    for y, cells in enumerate(draw_map(level.map, level.instances)):
        yield from _line("".join(cells), level.comment_on(f"map/{y}"))


def _colour(entity: Entity) -> Iterator[str]:
    if entity.colour:
        yield from _line(f"{entity.glyph}: {entity.colour}", entity.comment_on("colour"))


def _sprites(fortress: Fortress) -> Iterator[str]:
    for entity in fortress.entities:
        if entity.sprite:
            yield from _sprite(entity.glyph, entity.sprite, entity, "sprite")
    for sign, name in GROUND_SPRITES.items():
        if sprite := getattr(fortress, name):
            yield from _sprite(sign, sprite, fortress, name)


def _sprite(glyph: str, sprite: Sprite, owner: Entity | Fortress, line: str) -> Iterator[str]:
    with_facing = "" if sprite.with_facing == "stays" else f" {sprite.with_facing}"
    yield from _line(f"{glyph}: {' '.join(sprite.colours)}{with_facing}", owner.comment_on(line))
    for y, row in enumerate(sprite.rows):
        frames = f"{row} {sprite.second_rows[y]}" if sprite.second_rows else row
        yield from _line(frames, owner.comment_on(f"{line}/{y}"))


def _layout(entity: Entity) -> Iterator[str]:
    points = enumerate(node.position for node in entity.nodes)
    if places := [f"{number}={point.x},{point.y}" for number, point in points if point]:
        yield from _line(f"{entity.glyph}: {' '.join(places)}", entity.comment_on("layout"))


def _origin(entity: Entity) -> Iterator[str]:
    if entity.origin:
        yield from _line(f"{entity.glyph}: {entity.origin}", entity.comment_on("origin"))
