"""From text to a checked fortress."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from fortress.model.checks.diagnosis import diagnose
from fortress.model.checks.diagnostics import (
    Diagnostic,
    FormatError,
    error,
    grouped,
    has_errors,
    note,
)
from fortress.model.checks.level_errors import level_path
from fortress.model.checks.validation import refuse_outright
from fortress.model.fortress import FORMAT_VERSION, Fortress
from fortress.model.vocabulary import LIMITS
from fortress.text.comments import apply_comments
from fortress.text.entities import read_entity, read_heading
from fortress.text.log import AbandonedError, ReadingLog
from fortress.text.looks import read_looks
from fortress.text.machines import LineReader
from fortress.text.outline import Outline, read_outline
from fortress.text.placements import read_levels
from fortress.text.settings import Settings, apply_settings, read_keys
from fortress.text.signs import whole_number
from fortress.text.sokoban.outline import is_collection
from fortress.text.span import LINE_BREAK, Span
from fortress.text.titles import BLOCK_NAMES, Title

TOO_LONG = error(
    "limit", (), f"the text is too long: the limit is 1 MiB ({LIMITS.text_bytes:,} bytes)"
)
_IS_SOKOBAN = error(
    "empty",
    (),
    'no fortress here, but Sokoban levels: "fortress convert FILE > game.txt" makes one of them',
)
_MAY_BE_CLASSIC = note(
    "may-be-classic",
    ("rules",),
    'this file may come from the research engine: "rules: classic" runs it as that engine does',
)


@dataclass(frozen=True)
class Reading:
    """A fortress, or None if it has errors, with all that there is to say about it."""

    fortress: Fortress | None
    findings: list[Diagnostic]

    @classmethod
    def of(cls, draft: Fortress, found: list[Diagnostic]) -> "Reading":
        return cls(None if has_errors(found) else draft, found)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """The findings as a person should read them."""
        return grouped(self.findings)

    def require(self) -> Fortress:
        if self.fortress is None:
            raise FormatError(self.diagnostics)
        return self.fortress


def parse(text: str) -> Fortress:
    """Read a fortress from text.

    Args:
        text: The contents of a fortress file.

    Returns:
        The fortress.

    Raises:
        FormatError: The text has errors. Each of its `diagnostics` gives a line and a column.
    """
    return read(text).require()


def load(path: str | os.PathLike[str]) -> Fortress:
    """Read a fortress from a file.

    Args:
        path: A UTF-8 text file.

    Returns:
        The fortress.

    Raises:
        FormatError: The file has errors. Each of its `diagnostics` gives a line and a column.
        OSError: The file cannot be read.
    """
    with Path(path).open("rb") as file:
        return read_stream(file).require()


def read_stream(stream: BinaryIO) -> Reading:
    return read(stream.read(LIMITS.text_bytes + 1))


def read(source: str | bytes) -> Reading:
    log = ReadingLog()
    try:
        draft = _read_draft(_decode(source, log), log)
    except AbandonedError:
        return Reading(None, [log.locate(found) for found in log.found])
    return Reading.of(draft, [log.locate(found) for found in diagnose(draft, log.found)])


def _decode(source: str | bytes, log: ReadingLog) -> str:
    data = source.encode(errors="surrogatepass") if isinstance(source, str) else source
    log.refuse(TOO_LONG if len(data) > LIMITS.text_bytes else None)
    try:
        return data.decode()
    except UnicodeDecodeError as fault:
        lines = LINE_BREAK.split(data[: fault.start].decode())
        message = "this is not UTF-8 text: save the file with the UTF-8 encoding"
        log.add(error("not-utf-8", (), message), Span("", len(lines), len(lines[-1]) + 1))
        raise AbandonedError from fault


def _read_draft(text: str, log: ReadingLog) -> Fortress:
    outline = read_outline(text, log)
    if not (outline.entities or outline.blocks or outline.levels) and is_collection(text):
        log.refuse(_IS_SOKOBAN)
    settings = read_keys(outline, log)
    _refuse_early(outline, settings, log)
    paths = [("entities", number) for number in range(len(outline.entities))]
    headings = [read_heading(*pair, log) for pair in zip(paths, outline.entities, strict=True)]
    glyphs = dict.fromkeys(heading.glyph for heading in headings)
    lines = LineReader(outline, glyphs, log)
    cast = zip(paths, headings, outline.entities, strict=True)
    draft = replace(
        read_looks([read_entity(*one, lines, log) for one in cast], outline, log),
        numbers=tuple(lines.numbers(("numbers",), outline.lines(Title.WORLD_NUMBERS))),
        scatter=tuple(lines.scatter(outline.lines(Title.SCATTER))),
    )
    draft = apply_settings(
        draft.with_levels(read_levels(outline, glyphs, log)), settings, lines, log
    )
    if draft.entities and "rules" not in settings and _suits_research_engine(draft):
        log.add(_MAY_BE_CLASSIC)
    for title, block in outline.blocks.items():
        log.mark((BLOCK_NAMES[title],), block.title)
    return apply_comments(draft, outline, log)


def _suits_research_engine(draft: Fortress) -> bool:
    """Whether it does without all that the research engine lacks."""
    if draft.rules_version > 1 or any(
        entity.name or entity.solid or entity.alert for entity in draft.entities
    ):
        return False
    phrases = (phrase for entity in draft.entities for _, phrase in entity.walk())
    known = all(one.word.in_research_engine for one in phrases if one.name in one.words)
    return known and not (draft.win or draft.lose or draft.has_inner_walls)


def _refuse_early(outline: Outline, settings: Settings, log: ReadingLog) -> None:
    version = whole_number(settings["version"].text) if "version" in settings else None
    edges = [line for entity in outline.entities for line in entity.lines(Title.EDGES)]
    levels = len(outline.levels) + (Title.MAP in outline.blocks)
    refusal = refuse_outright(version or FORMAT_VERSION, len(outline.entities), len(edges), levels)
    if levels > LIMITS.levels:
        log.mark(level_path(LIMITS.levels + 1), outline.levels[LIMITS.levels - levels].title)
    if len(outline.entities) > LIMITS.entities:
        surplus = outline.entities[LIMITS.entities]
        log.mark(("entities", LIMITS.entities), surplus.heading or surplus.nodes.title)
    if len(edges) > LIMITS.edges:
        log.mark(("edges",), edges[LIMITS.edges])
    log.refuse(refusal)
