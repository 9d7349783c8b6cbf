"""Reads the map and the position list."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from fortress.model.characters import CLUSTER, FLOOR, LONGEST_SPELLING, WALL, tidy_glyph
from fortress.model.checks.diagnostics import error, warning
from fortress.model.checks.level_errors import level_path, refuse_map
from fortress.model.checks.phrase_errors import undefined
from fortress.model.fortress import Level, Placement, blank_map
from fortress.model.rules import Path
from fortress.model.vocabulary import LIMITS
from fortress.text.log import ReadingLog
from fortress.text.map_blocks import only_rows
from fortress.text.outline import LEVEL_EXTRA, Block, Outline
from fortress.text.phrasing.phrases import place_named
from fortress.text.signs import DASH, unescape_notes, whole_number
from fortress.text.span import Span, split_glyph
from fortress.text.titles import Title

_POSITION = re.compile(rf"\s*{DASH}\s*\[\s*(-?[0-9]+)\s*,\s*(-?[0-9]+)\s*\]\s*(\w*)")
_END_COMMENT = re.compile(r"(?:\s|(?<=#)(?!.*#$))(//)")
_LONGEST_ROW = LIMITS.largest_side * (LONGEST_SPELLING + 1)  # code points, selectors included


class Written(NamedTuple):
    placement: Placement
    span: Span


def read_levels(outline: Outline, glyphs: Collection[str], log: ReadingLog) -> list[Level]:
    """An entity file has one, with no map."""
    drawing = outline.blocks.get(Title.MAP)
    listing = outline.blocks.get(Title.POSITIONS)
    levels = []
    if drawing or listing or not outline.levels:
        positions = listing.lines if listing else None
        levels.append(_read_start((), drawing, positions, glyphs, outline, log))
    for block in outline.levels:
        levels.append(_read_level(level_path(len(levels) + 1), block, glyphs, outline, log))
    return levels


def _read_level(
    path: Path, block: Block, glyphs: Collection[str], outline: Outline, log: ReadingLog
) -> Level:
    rows, positions = [], []
    texts: dict[str, str] = {}
    log.mark(path or ("map",), block.title)
    for line in block.lines:
        extra = line.split(LEVEL_EXTRA)
        if extra is None:
            rows.append(line)
        elif not (key := extra[0].text.lower()):
            positions.append(line)
        elif key in texts:
            message = f'this level has its "{key}" already: keep one of the two'
            log.add(error("repeated-key", (*path, "map", key), message), line)
        else:
            log.mark((*path, f"level_{key}"), line)
            log.mark((*path, key if path else f"level_{key}"), extra[1])
            texts[key] = log.text((*path, key), extra[1]) if extra[1].text else ""
    start = _read_start(path, Block(block.title, rows), positions or None, glyphs, outline, log)
    return replace(start, name=texts.get("name", ""), notes=unescape_notes(texts.get("notes", "")))


def _read_start(
    path: Path,
    drawing: Block | None,
    positions: list[Span] | None,
    glyphs: Collection[str],
    outline: Outline,
    log: ReadingLog,
) -> Level:
    rows, written = _read_map((*path, "map"), drawing, glyphs, log) if drawing else ((), [])
    if positions is not None:
        drawn = written
        written = _read_positions(path, map(outline.uncommented, positions), log)
        if rows:
            _compare(path, drawn, written, log)
    for number, (_, span) in enumerate(written):
        log.mark((*path, "instances", number), span)
    if not rows and (drawing or positions is not None):
        rows = blank_map()
    return Level(rows, tuple(placement for placement, _ in written))


def _read_map(
    path: Path, block: Block, glyphs: Collection[str], log: ReadingLog
) -> tuple[tuple[str, ...], list[Written]]:
    log.mark(path, block.title)
    is_too_high = len(block.lines) > 2 * LIMITS.largest_side  # whichever of them are rows
    lines = block.lines if is_too_high else only_rows(path, block.lines, glyphs, log)
    widest = max((len(line.text) for line in lines), default=0)
    if not lines or len(lines) > LIMITS.largest_side or widest > _LONGEST_ROW:
        if refusal := refuse_map(path, widest, len(lines)):
            log.add(refusal)
        return (), []
    drawn: list[Written] = []
    rows = [_read_row((*path, y), y, line, glyphs, drawn, log) for y, line in enumerate(lines)]
    return tuple(rows), drawn


def _read_row(
    path: Path, y: int, line: Span, glyphs: Collection[str], drawn: list[Written], log: ReadingLog
) -> str:
    log.mark(path, line)
    row = ""
    if found := _END_COMMENT.search(line.text):
        message = "a row of the map cannot end with a comment: put it on the line above"
        log.add(error("bad-line", (*path, "comment"), message), line.part(found, 1))
        line = line.piece(0, found.start()).trimmed()
    for x, (glyph, span) in enumerate(_cells(line, glyphs)):
        row += WALL if glyph == WALL else FLOOR
        if glyph != WALL:
            log.mark((*path, x), span)
        if glyph in (WALL, FLOOR):
            continue
        if glyph in glyphs:
            drawn.append(Written(Placement(glyph, x, y), span))
        elif span.text.isspace():
            message = 'a map has no spaces: write floor as "."'
            log.add(error("unknown-glyph", (*path, x), message))
        else:
            log.add(undefined("unknown-glyph", (*path, x), glyph, glyphs))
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


def _read_positions(path: Path, lines: Iterable[Span], log: ReadingLog) -> list[Written]:
    listed: list[Written] = []
    for line in lines:
        glyph, rest = split_glyph(line)
        if parts := rest.split(_POSITION):
            x, y = (whole_number(part.text) or 0 for part in parts[:2])
            facing = place_named(parts[2].text or "right")
            log.mark((*path, "positions", len(listed)), line)
            listed.append(Written(Placement(glyph, x, y, facing=facing), line))
        else:
            log.malformed((*path, "instances"), line, 'a position is written "@-[3, 1]"')
    return listed


def _compare(path: Path, drawn: list[Written], listed: list[Written], log: ReadingLog) -> None:
    placements = {(one.glyph, one.x, one.y) for one, _ in listed}
    occupied = {(placement.x, placement.y) for placement, _ in drawn}
    strays = [span for one, span in drawn if (one.glyph, one.x, one.y) not in placements]
    strays += [span for placement, span in listed if (placement.x, placement.y) not in occupied]
    if strays:
        message = (
            "the position list and the map disagree here, and the list decides:"
            " remove the list to go by the map"
        )
        log.add(warning("positions-disagree", (*path, "instances"), message), strays[0])
