"""From text to a checked fortress."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from fortress.model.check import diagnose
from fortress.model.diagnostics import Diagnostic, FormatError, error, grouped, has_errors, note
from fortress.model.errors import refuse_outright
from fortress.model.fortress import FORMAT_VERSION, Fortress
from fortress.model.vocabulary import LIMITS
from fortress.text.entities import read_entities
from fortress.text.looks import apply_looks
from fortress.text.outline import Outline, Title, read_outline
from fortress.text.placements import read_start
from fortress.text.settings import Settings, apply_settings, read_keys
from fortress.text.source import LINE_BREAK, AbandonedError, Report, Span, whole_number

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
    settings = read_keys(outline.lines(Title.SETTINGS), report)
    _refuse_early(outline, settings, report)
    entities = apply_looks(read_entities(outline.entities, report), outline, report)
    rows, instances = read_start(outline, dict.fromkeys(e.glyph for e in entities), report)
    if entities and "rules" not in settings and not any(entity.name for entity in entities):
        report.add(_MAY_BE_CLASSIC)
    draft = Fortress(entities=entities, map=rows, instances=instances)
    return apply_settings(draft, settings, report)


def _refuse_early(outline: Outline, settings: Settings, report: Report) -> None:
    version = whole_number(settings["version"].text) if "version" in settings else None
    edges = [line for entity in outline.entities if entity.edges for line in entity.edges.lines]
    refusal = refuse_outright(version or FORMAT_VERSION, len(outline.entities), len(edges))
    for surplus in outline.entities[LIMITS.entities :][:1]:
        report.mark(("entities", LIMITS.entities), surplus.heading or surplus.nodes.title)
    for line in edges[LIMITS.edges :][:1]:
        report.mark(("edges",), line)
    report.refuse(refusal)
