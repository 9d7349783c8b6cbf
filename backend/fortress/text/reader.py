"""From text to a checked fortress."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from fortress.model.characters import WALL
from fortress.model.check import diagnose
from fortress.model.diagnostics import Diagnostic, FormatError, error, grouped, has_errors, note
from fortress.model.errors import refuse_outright
from fortress.model.fortress import FORMAT_VERSION, Fortress
from fortress.model.vocabulary import ACTIONS, CONDITIONS, LIMITS, Word
from fortress.text.comments import apply_comments
from fortress.text.entities import read_entities
from fortress.text.looks import apply_looks
from fortress.text.outline import Outline, read_outline
from fortress.text.placements import read_start
from fortress.text.report import AbandonedError, Report
from fortress.text.settings import Settings, apply_settings, read_keys
from fortress.text.signs import whole_number
from fortress.text.span import LINE_BREAK, Span
from fortress.text.titles import BLOCK_NAMES

TOO_LONG = error(
    "limit", (), f"the text is too long: the limit is 1 MiB ({LIMITS.text_bytes:,} bytes)"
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
    """The fortress that a text describes. Raises FormatError if it has errors."""
    return read(text).require()


def load(path: str | os.PathLike[str]) -> Fortress:
    """The fortress in a file. Raises FormatError if it has errors."""
    with Path(path).open("rb") as file:
        return read_stream(file).require()


def read_stream(stream: BinaryIO) -> Reading:
    return read(stream.read(LIMITS.text_bytes + 1))


def read(source: str | bytes) -> Reading:
    report = Report()
    try:
        draft = _read_draft(_decode(source, report), report)
    except AbandonedError:
        return Reading(None, [report.locate(found) for found in report.found])
    return Reading.of(draft, [report.locate(found) for found in diagnose(draft, report.found)])


def _decode(source: str | bytes, report: Report) -> str:
    data = source.encode(errors="surrogatepass") if isinstance(source, str) else source
    report.refuse(TOO_LONG if len(data) > LIMITS.text_bytes else None)
    try:
        return data.decode()
    except UnicodeDecodeError as fault:
        lines = LINE_BREAK.split(data[: fault.start].decode())
        message = "this is not UTF-8 text: save the file with the UTF-8 encoding"
        report.add(error("not-utf-8", (), message), Span("", len(lines), len(lines[-1]) + 1))
        raise AbandonedError from fault


def _read_draft(text: str, report: Report) -> Fortress:
    outline = read_outline(text, report)
    settings = read_keys(outline, report)
    _refuse_early(outline, settings, report)
    entities = apply_looks(read_entities(outline.entities, report), outline, report)
    rows, instances = read_start(outline, dict.fromkeys(e.glyph for e in entities), report)
    draft = apply_settings(
        Fortress(entities=entities, map=rows, instances=instances), settings, report
    )
    if entities and "rules" not in settings and _suits_research_engine(draft):
        report.add(_MAY_BE_CLASSIC)
    for title, block in outline.blocks.items():
        report.mark((BLOCK_NAMES[title],), block.title)
    return apply_comments(draft, outline, report)


def _suits_research_engine(draft: Fortress) -> bool:
    """Whether it does without all that the research engine lacks."""
    words: list[Word | None] = []
    for entity in draft.entities:
        if entity.name or entity.solid or entity.alert:
            return False
        words += [ACTIONS.get(node.action) for node in entity.nodes]
        words += [CONDITIONS.get(edge.condition) for edge in entity.edges]
    inner_walls = any(WALL in row[1:-1] for row in draft.map[1:-1])
    known = all(word.in_research_engine for word in words if word)
    return known and not (draft.win or draft.lose or inner_walls)


def _refuse_early(outline: Outline, settings: Settings, report: Report) -> None:
    version = whole_number(settings["version"].text) if "version" in settings else None
    edges = [line for entity in outline.entities if entity.edges for line in entity.edges.lines]
    refusal = refuse_outright(version or FORMAT_VERSION, len(outline.entities), len(edges))
    for surplus in outline.entities[LIMITS.entities :][:1]:
        report.mark(("entities", LIMITS.entities), surplus.heading or surplus.nodes.title)
    for line in edges[LIMITS.edges :][:1]:
        report.mark(("edges",), line)
    report.refuse(refusal)
