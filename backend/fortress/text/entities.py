"""Reads entities: their headings, and the blocks under each."""

import re
from typing import NamedTuple

from fortress.model.checks.diagnostics import error
from fortress.model.entity import Entity
from fortress.model.rules import Path
from fortress.text.log import ReadingLog
from fortress.text.machines import LineReader
from fortress.text.outline import EntityBlocks
from fortress.text.signs import COLON, DASH
from fortress.text.span import split_glyph
from fortress.text.titles import ENTITY_BLOCK_NAMES, Title

_AFTER_GLYPH = re.compile(rf"(?:\s*(?:{COLON}|{DASH})\s*(.*))?")


class Heading(NamedTuple):
    glyph: str
    name: str = ""


class Machine(NamedTuple):
    entity: Entity
    labels: dict[str, int]  # each node's number, by the label that the file gave it


def read_heading(path: Path, blocks: EntityBlocks, log: ReadingLog) -> Heading:
    line = blocks.heading
    log.mark(path, line or blocks.nodes.title)
    if line is None:
        message = f'this entity has no heading: put "@ - Name" on the line above {Title.NODES}'
        log.add(error("missing-heading", (*path, "glyph"), message))
        return Heading("")
    log.mark((*path, "heading"), line)
    glyph, rest = split_glyph(line)
    if not (parts := rest.split(_AFTER_GLYPH)):
        expected = 'a heading is one character, then perhaps a name, as in "@ - Name"'
        log.malformed((*path, "glyph"), line, expected)
        return Heading(glyph)
    log.mark((*path, "name"), parts[0])
    return Heading(glyph, log.text((*path, "name"), parts[0]) if parts[0].text else "")


def read_entity(
    path: Path, heading: Heading, blocks: EntityBlocks, reader: LineReader, log: ReadingLog
) -> Machine:
    for title, block in blocks.blocks.items():
        log.mark((*path, ENTITY_BLOCK_NAMES[title]), block.title)
    nodes, labels = reader.nodes((*path, "nodes"), blocks.lines(Title.NODES))
    entity = Entity(
        heading.glyph,
        tuple(nodes),
        tuple(reader.edges((*path, "edges"), blocks.lines(Title.EDGES), labels)),
        heading.name,
        whenever=tuple(reader.whenever((*path, "whenever"), blocks.lines(Title.WHENEVER))),
        numbers=tuple(reader.numbers((*path, "numbers"), blocks.lines(Title.NUMBERS))),
    )
    return Machine(entity, labels)
