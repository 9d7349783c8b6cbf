"""Reads the blocks that say how entities look, and whence they came."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fortress.model.characters import quote
from fortress.model.checks.diagnostics import error, warning
from fortress.model.entity import Entity, Sprite
from fortress.model.rules import Path, Point
from fortress.text.entities import Machine
from fortress.text.log import ReadingLog
from fortress.text.machines import node_label
from fortress.text.outline import Outline
from fortress.text.signs import COLON, whole_number
from fortress.text.span import Span, split_glyph
from fortress.text.titles import Title

_AFTER_GLYPH = re.compile(rf"\s*{COLON}\s*(\S.*)")
_NODE_POSITION = re.compile(r"([0-9]+)=(-?[0-9]+),(-?[0-9]+)")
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


def apply_looks(machines: list[Machine], outline: Outline, log: ReadingLog) -> tuple[Entity, ...]:
    glyphs = {machine.entity.glyph for machine in machines}
    colours, sprites, layouts, origins = (
        _index(outline, title, glyphs, log) for title in _EXAMPLES
    )
    entities = []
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
    return tuple(entities)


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
    for entry in _entries(lines, title, log):
        if (first := index.setdefault(entry.glyph, entry)) is not entry:
            message = f"{quote(entry.glyph)} is already on line {first.line.line}: keep one"
            log.add(error("repeated-key", ("looks",), message), entry.line)
        elif entry.glyph not in glyphs:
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
    for y, row in enumerate(entry.rows):
        log.mark((*path, "rows", y), row)
        log.mark((*path, y), row)  # as its comment names it
    words = enumerate(entry.value.words())
    colours = tuple(_colour((*path, "colours", n), word, log) for n, word in words)
    # A word processor makes an ellipsis of three dots.
    return Sprite(colours, tuple(row.text.replace("…", "...") for row in entry.rows))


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
