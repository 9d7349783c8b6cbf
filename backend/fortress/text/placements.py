"""Reads the map and the position list."""

import re
from collections.abc import Collection
from typing import NamedTuple

from fortress.model.characters import CLUSTER, FLOOR, LONGEST_SPELLING, WALL, tidy_glyph
from fortress.model.diagnostics import error, warning
from fortress.model.errors import refuse_map, undefined
from fortress.model.fortress import Placement, blank_map
from fortress.model.vocabulary import LIMITS
from fortress.text.entities import split_glyph
from fortress.text.outline import Block, Outline, Title
from fortress.text.source import DASH, Report, Span, whole_number

_POSITION = re.compile(rf"\s*{DASH}\s*\[\s*(-?[0-9]+)\s*,\s*(-?[0-9]+)\s*\]")
_LONGEST_ROW = LIMITS.largest_side * (LONGEST_SPELLING + 1)  # code points, selectors included


class Written(NamedTuple):
    placement: Placement
    span: Span


def read_start(
    outline: Outline, glyphs: Collection[str], report: Report
) -> tuple[tuple[str, ...], tuple[Placement, ...]]:
    """The walls and the first instances; neither, in an entity file."""
    drawing, listing = outline.blocks.get(Title.MAP), outline.blocks.get(Title.POSITIONS)
    rows, written = _read_map(drawing, glyphs, report) if drawing else ((), [])
    if listing:
        drawn, written = written, _read_positions(listing, report)
        if rows:
            _compare(drawn, written, report)
    for number, (_, span) in enumerate(written):
        report.mark(("instances", number), span)
    return rows or (blank_map() if drawing or listing else ()), tuple(p for p, _ in written)


def _read_map(
    block: Block, glyphs: Collection[str], report: Report
) -> tuple[tuple[str, ...], list[Written]]:
    report.mark(("map",), block.title)
    widest = max((len(line.text) for line in block.lines), default=0)
    if not block.lines or len(block.lines) > LIMITS.largest_side or widest > _LONGEST_ROW:
        if refusal := refuse_map(widest, len(block.lines)):
            report.add(refusal)
        return (), []
    drawn: list[Written] = []
    rows = [_read_row(y, line, glyphs, drawn, report) for y, line in enumerate(block.lines)]
    return tuple(rows), drawn


def _read_row(
    y: int, line: Span, glyphs: Collection[str], drawn: list[Written], report: Report
) -> str:
    report.mark(("map", y), line)
    row = ""
    for x, found in enumerate(CLUSTER.finditer(line.text)):
        glyph, span = tidy_glyph(found[0]), Span(found[0], line.line, line.column + found.start())
        report.mark(("map", y, x), span)
        row += WALL if glyph == WALL else FLOOR
        if glyph in (WALL, FLOOR):
            continue
        if glyph in glyphs:
            drawn.append(Written(Placement(glyph, x, y), span))
        elif span.text.isspace():
            message = 'a map has no spaces: write floor as "."'
            report.add(error("unknown-glyph", ("map", y, x), message))
        else:
            report.add(undefined("unknown-glyph", ("map", y, x), glyph, glyphs))
    return row


def _read_positions(block: Block, report: Report) -> list[Written]:
    listed = []
    for line in block.lines:
        glyph, rest = split_glyph(line)
        if parts := rest.split(_POSITION):
            x, y = (whole_number(part.text) or 0 for part in parts)
            listed.append(Written(Placement(glyph, x, y), line))
        else:
            report.malformed(("instances",), line, 'a position is written "@-[3, 1]"')
    return listed


def _compare(drawn: list[Written], listed: list[Written], report: Report) -> None:
    placements = {placement for placement, _ in listed}
    occupied = {(placement.x, placement.y) for placement, _ in drawn}
    strays = [span for placement, span in drawn if placement not in placements]
    strays += [span for placement, span in listed if (placement.x, placement.y) not in occupied]
    if strays:
        message = (
            "the position list and the map disagree here, and the list decides:"
            f" remove {Title.POSITIONS} to go by the map"
        )
        report.add(warning("positions-disagree", ("instances",), message), strays[0])
