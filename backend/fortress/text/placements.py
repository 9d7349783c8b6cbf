"""Reads the map and the position list."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from fortress.model.characters import CLUSTER, FLOOR, LONGEST_SPELLING, WALL, tidy_glyph
from fortress.model.checks.diagnostics import error, warning
from fortress.model.checks.validation import refuse_map, undefined
from fortress.model.fortress import Placement, blank_map
from fortress.model.vocabulary import LIMITS
from fortress.text.entities import split_glyph
from fortress.text.log import ReadingLog
from fortress.text.outline import Block, Outline
from fortress.text.signs import DASH, whole_number
from fortress.text.span import Span
from fortress.text.titles import Title

_POSITION = re.compile(rf"\s*{DASH}\s*\[\s*(-?[0-9]+)\s*,\s*(-?[0-9]+)\s*\]")
_END_COMMENT = re.compile(r"(?:\s|(?<=#)(?!.*#$))(//)")
_LONGEST_ROW = LIMITS.largest_side * (LONGEST_SPELLING + 1)  # code points, selectors included


class Written(NamedTuple):
    placement: Placement
    span: Span


def read_start(
    outline: Outline, glyphs: Collection[str], log: ReadingLog
) -> tuple[tuple[str, ...], tuple[Placement, ...]]:
    """The walls and the first instances; neither, in an entity file."""
    drawing = outline.blocks.get(Title.MAP)
    listing = outline.blocks.get(Title.POSITIONS)
    rows, written = _read_map(drawing, glyphs, log) if drawing else ((), [])
    if listing:
        drawn = written
        written = _read_positions(map(outline.uncommented, listing.lines), log)
        if rows:
            _compare(drawn, written, log)
    for number, (_, span) in enumerate(written):
        log.mark(("instances", number), span)
    return rows or (blank_map() if drawing or listing else ()), tuple(p for p, _ in written)


def _read_map(
    block: Block, glyphs: Collection[str], log: ReadingLog
) -> tuple[tuple[str, ...], list[Written]]:
    log.mark(("map",), block.title)
    widest = max((len(line.text) for line in block.lines), default=0)
    if not block.lines or len(block.lines) > LIMITS.largest_side or widest > _LONGEST_ROW:
        if refusal := refuse_map(widest, len(block.lines)):
            log.add(refusal)
        return (), []
    drawn: list[Written] = []
    rows = [_read_row(y, line, glyphs, drawn, log) for y, line in enumerate(block.lines)]
    return tuple(rows), drawn


def _read_row(
    y: int, line: Span, glyphs: Collection[str], drawn: list[Written], log: ReadingLog
) -> str:
    log.mark(("map", y), line)
    row = ""
    if found := _END_COMMENT.search(line.text):
        message = "a row of the map cannot end with a comment: put it on the line above"
        log.add(error("bad-line", ("map", y, "comment"), message), line.part(found, 1))
        line = line.piece(0, found.start()).trimmed()
    for x, (glyph, span) in enumerate(_cells(line, glyphs)):
        log.mark(("map", y, x), span)
        row += WALL if glyph == WALL else FLOOR
        if glyph in (WALL, FLOOR):
            continue
        if glyph in glyphs:
            drawn.append(Written(Placement(glyph, x, y), span))
        elif span.text.isspace():
            message = 'a map has no spaces: write floor as "."'
            log.add(error("unknown-glyph", ("map", y, x), message))
        else:
            log.add(undefined("unknown-glyph", ("map", y, x), glyph, glyphs))
    return row


def _cells(line: Span, glyphs: Collection[str]) -> Iterator[tuple[str, Span]]:
    for found in CLUSTER.finditer(line.text):
        glyph = tidy_glyph(found[0])
        span = line.piece(*found.span())
        # Typing can turn three dots into an ellipsis, or a sign into its full-width form.
        plain = glyph if glyph in glyphs else unicodedata.normalize("NFKC", glyph)
        known = all(cell in glyphs or cell in (WALL, FLOOR) for cell in plain)
        for cell in plain if known and plain else [glyph]:
            yield cell, span


def _read_positions(lines: Iterable[Span], log: ReadingLog) -> list[Written]:
    listed: list[Written] = []
    for line in lines:
        glyph, rest = split_glyph(line)
        if parts := rest.split(_POSITION):
            x, y = (whole_number(part.text) or 0 for part in parts)
            log.mark(("positions", len(listed)), line)
            listed.append(Written(Placement(glyph, x, y), line))
        else:
            log.malformed(("instances",), line, 'a position is written "@-[3, 1]"')
    return listed


def _compare(drawn: list[Written], listed: list[Written], log: ReadingLog) -> None:
    placements = {placement for placement, _ in listed}
    occupied = {(placement.x, placement.y) for placement, _ in drawn}
    strays = [span for placement, span in drawn if placement not in placements]
    strays += [span for placement, span in listed if (placement.x, placement.y) not in occupied]
    if strays:
        message = (
            "the position list and the map disagree here, and the list decides:"
            f" remove {Title.POSITIONS} to go by the map"
        )
        log.add(warning("positions-disagree", ("instances",), message), strays[0])
