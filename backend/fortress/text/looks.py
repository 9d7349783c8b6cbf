"""Reads the blocks that say how a fortress looks, and whence its entities came."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fortress.model.characters import quote
from fortress.model.checks.diagnostics import error, warning
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.looks import GROUND_SPRITES, WITH_FACING, Colour, Sprite
from fortress.model.rules import Path, Point
from fortress.text.entities import Machine
from fortress.text.log import ReadingLog
from fortress.text.machines import node_label
from fortress.text.outline import Outline
from fortress.text.signs import COLON, narrow, whole_number
from fortress.text.span import Span, split_glyph
from fortress.text.titles import Title

_AFTER_GLYPH = re.compile(rf"\s*{COLON}\s*(\S.*)")
_NODE_POSITION = re.compile(r"([0-9]+)=(-?[0-9]+),(-?[0-9]+)")
_PALETTE_LINE = re.compile(rf"(\w+)\s*{COLON}\s*(\S.*)")
_HEX_DIGITS = re.compile(r"#?((?:[0-9a-f]{3}){1,2})")
_TWO_FRAMES = re.compile(r"(\S*)\s*(.*)")
# With its "s" or without.
_WITH_FACING = {spelling: word for word in WITH_FACING for spelling in (word, word[:-1])}
_EXAMPLES = {
    Title.COLOURS: "@: yellow",
    Title.SPRITES: "@: yellow brown",
    Title.LAYOUT: "@: 0=0,0 1=200,40",
    Title.ORIGINS: "@: k7m2p9x4c6wd/0",
}


class Entry(NamedTuple):
    """A line `GLYPH: value`, and the rows below it if it starts a sprite."""

    glyph: str
    line: Span
    value: Span
    rows: list[Span]


def read_looks(machines: list[Machine], outline: Outline, log: ReadingLog) -> Fortress:
    """A fortress that has only these entities, and its look."""
    glyphs = {machine.entity.glyph for machine in machines}
    colours, sprites, layouts, origins = (
        _index(outline, title, glyphs, log) for title in _EXAMPLES
    )
    entities: list[Entity] = []
    for number, (entity, labels) in enumerate(machines):
        path = ("entities", number)
        if entry := colours.get(entity.glyph):
            entity = replace(entity, colour=_colour((*path, "colour"), entry.value, log))
        if entry := sprites.get(entity.glyph):
            entity = replace(entity, sprite=_sprite((*path, "sprite"), entry, log))
        if entry := layouts.get(entity.glyph):
            log.mark((*path, "layout"), entry.line)
            points = dict(_points((*path, "nodes"), entry.value, labels, log))
            nodes = (replace(node, position=points.get(n)) for n, node in enumerate(entity.nodes))
            entity = replace(entity, nodes=tuple(nodes))
        if entry := origins.get(entity.glyph):
            log.mark((*path, "origin"), entry.value)
            entity = replace(entity, origin=entry.value.typed_text)
        entities.append(entity)
    wall, floor = (
        _sprite((name,), sprites[sign], log) if sign in sprites else None
        for sign, name in GROUND_SPRITES.items()
    )
    palette = _palette(outline, log)
    return Fortress(entities=tuple(entities), palette=palette, wall_sprite=wall, floor_sprite=floor)


def _palette(outline: Outline, log: ReadingLog) -> tuple[Colour, ...]:
    colours: list[Colour] = []
    for line in map(outline.uncommented, outline.lines(Title.PALETTE)):
        if not (parts := line.split(_PALETTE_LINE)):
            log.malformed(("looks",), line, 'a line here is written "green: #6fd66a"')
            continue
        path = ("palette", len(colours))
        log.mark(path, line)
        log.mark((*path, "value"), parts[1])
        colours.append(Colour(_colour((*path, "name"), parts[0], log), _hex(parts[1].text)))
    return tuple(colours)


def _hex(text: str) -> str:
    """In full, if it lacks its "#" or has three digits, as other tools write it."""
    if not (found := _HEX_DIGITS.fullmatch(narrow(text).lower())):
        return text
    return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])


def _entries(lines: list[Span], title: Title, log: ReadingLog) -> list[Entry]:
    entries: list[Entry] = []
    for line in lines:
        glyph, rest = split_glyph(line)
        if parts := rest.split(_AFTER_GLYPH):
            entries.append(Entry(glyph, line, parts[0], []))
        elif entries and title is Title.SPRITES:
            entries[-1].rows.append(line)
        else:
            log.malformed(("looks",), line, f'a line here is written "{_EXAMPLES[title]}"')
    return entries


def _index(outline: Outline, title: Title, glyphs: set[str], log: ReadingLog) -> dict[str, Entry]:
    index: dict[str, Entry] = {}
    lines = outline.lines(title)
    if title is not Title.ORIGINS:
        lines = list(map(outline.uncommented, lines))
    known = glyphs | GROUND_SPRITES.keys() if title is Title.SPRITES else glyphs
    for entry in _entries(lines, title, log):
        if (first := index.setdefault(entry.glyph, entry)) is not entry:
            message = f"{quote(entry.glyph)} is already on line {first.line.line}: keep one"
            log.add(error("repeated-key", ("looks",), message), entry.line)
        elif entry.glyph not in known:
            _unused(f"entity {quote(entry.glyph)}", entry.line, log)
    return index


def _unused(what: str, span: Span, log: ReadingLog) -> None:
    # Only a warning, so that deleting an entity or a node needs no second edit down here.
    message = f"there is no {what}, so this is passed over"
    log.add(warning("unused-look", ("looks",), message), span)


def _colour(path: Path, span: Span, log: ReadingLog) -> str:
    log.mark(path, span)
    return span.text.lower().replace("gray", "grey")


def _sprite(path: Path, entry: Entry, log: ReadingLog) -> Sprite:
    log.mark(path, entry.line)
    words = entry.value.words()
    if with_facing := _WITH_FACING.get(words[-1].text.lower()):
        log.mark((*path, "with_facing"), words.pop())
    colours = tuple(_colour((*path, "colours", n), word, log) for n, word in enumerate(words))
    rows, second_rows = [], []
    for y, row in enumerate(entry.rows):
        log.mark((*path, y), row)  # as its comment names it
        first, second = row.split(_TWO_FRAMES) or (row, row)
        rows.append(_pixels((*path, "rows", y), first, log))
        second_rows.append(_pixels((*path, "second_rows", y), second, log))
    return Sprite(
        colours,
        tuple(rows),
        second_rows=tuple(second_rows) if any(second_rows) else (),
        with_facing=with_facing or "stays",
    )


def _pixels(path: Path, row: Span, log: ReadingLog) -> str:
    log.mark(path, row)
    # A word processor makes an ellipsis of three dots.
    return row.text.replace("…", "...")


def _points(
    path: Path, value: Span, labels: dict[str, int], log: ReadingLog
) -> Iterator[tuple[int, Point]]:
    for word in value.words():
        if not (parts := word.split(_NODE_POSITION)):
            log.malformed(("looks",), word, 'a node\'s place is written "1=200,40"')
        elif (label := node_label(parts[0])) not in labels:
            _unused(f"node {quote(label)}", word, log)
        else:
            log.mark((*path, labels[label], "position"), word)
            yield labels[label], Point(*(whole_number(part.text) or 0 for part in parts[1:]))
