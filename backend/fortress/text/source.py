"""Pieces of text that know their place, and the report that ties diagnostics to them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fortress.model.characters import PLAIN_SPACES, quote
from fortress.model.diagnostics import MOST_ERRORS, Diagnostic, Path, error

# Word processors and phones turn a typed hyphen into any of these.
DASH = r"[-\u2010-\u2014\u2212]"
LINE_BREAK = re.compile(r"\r\n|\r|\n")

_WORD = re.compile(r"\S+")
_NUMBER = re.compile(r"([-+]?)([0-9]+)")
_LONGEST_NUMBER = 18  # digits; far past every limit, and far below what int() refuses


class Span(NamedTuple):
    """Part of a line. Lines and columns count from 1."""

    text: str
    line: int
    column: int

    def part(self, found: re.Match[str], group: int = 0) -> "Span":
        return Span(found[group] or "", self.line, self.column + max(found.start(group), 0))

    def after(self, characters: int) -> "Span":
        return Span(self.text[characters:], self.line, self.column + characters)

    def split(self, pattern: re.Pattern[str]) -> list["Span"] | None:
        """The pattern's groups, if it matches the whole span."""
        found = pattern.fullmatch(self.text)
        return found and [self.part(found, group + 1) for group in range(pattern.groups)]

    def words(self) -> list["Span"]:
        return [self.part(found) for found in _WORD.finditer(self.text)]


def meaningful_lines(text: str) -> Iterator[Span]:
    """The lines that are neither blank nor comments, trimmed."""
    plain = text.removeprefix("\N{BYTE ORDER MARK}").translate(PLAIN_SPACES)
    for number, line in enumerate(LINE_BREAK.split(plain), start=1):
        trimmed = line.strip()
        if trimmed and not trimmed.startswith("//"):
            yield Span(trimmed, number, len(line) - len(line.lstrip()) + 1)


def whole_number(text: str) -> int | None:
    found = _NUMBER.fullmatch(text)
    return found and int(found[1] + (found[2].lstrip("0")[:_LONGEST_NUMBER] or "0"))


class AbandonedError(Exception):
    """Reading has stopped early; the report says why."""


class Report:
    """What reading has found so far, and where each part of the fortress was written."""

    def __init__(self) -> None:
        self.found: list[Diagnostic] = []
        self._places: dict[Path, Span] = {}
        self._errors = 0

    def mark(self, path: Path, span: Span) -> None:
        self._places[path] = span

    def add(self, found: Diagnostic, span: Span | None = None) -> None:
        self.found.append(_at(found, span) if span else found)
        self._errors += found.severity == "error"
        if self._errors >= MOST_ERRORS:
            raise AbandonedError

    def refuse(self, refusal: Diagnostic | None, span: Span | None = None) -> None:
        """If there is a refusal, stop reading and report it alone."""
        if refusal:
            self.found = [_at(refusal, span) if span else refusal]
            raise AbandonedError

    def malformed(self, path: Path, span: Span, expected: str) -> None:
        self.add(error("bad-line", path, f"cannot read {quote(span.text)}: {expected}"), span)

    def number(self, path: Path, span: Span) -> int | None:
        self.mark(path, span)
        value = whole_number(span.text)
        if value is None:
            message = f"{quote(span.text)} is not a whole number: use only digits"
            self.add(error("bad-number", path, message), span)
        return value

    def locate(self, found: Diagnostic) -> Diagnostic:
        """The diagnostic, placed at the nearest part of its path that was written down."""
        if found.line:
            return found
        for length in range(len(found.path), 0, -1):
            if span := self._places.get(found.path[:length]):
                return _at(found, span)
        return replace(found, line=1, column=1)


def _at(found: Diagnostic, span: Span) -> Diagnostic:
    return Diagnostic(found.severity, found.code, span.line, span.column, found.path, found.message)
