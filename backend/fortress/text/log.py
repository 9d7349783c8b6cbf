"""The log of reading, which ties diagnostics to their places in the text."""

from dataclasses import replace

from fortress.model.characters import quote
from fortress.model.checks.diagnostics import MOST_ERRORS, Diagnostic, error, note
from fortress.model.lines import MARK
from fortress.model.rules import Path
from fortress.text.signs import whole_number
from fortress.text.span import Span


class AbandonedError(Exception):
    """Reading has stopped early; the log says why."""


class ReadingLog:
    """What reading has found so far, and where each part of the fortress was written."""

    def __init__(self) -> None:
        self.found: list[Diagnostic] = []
        self._places: dict[Path, Span] = {}
        self._errors = 0

    def mark(self, path: Path, span: Span) -> None:
        self._places[path] = span

    def line_of(self, path: Path) -> int | None:
        return self._places[path].line if path in self._places else None

    def add(self, found: Diagnostic, span: Span | None = None) -> None:
        self.found.append(_at(found, span) if span else found)
        self._errors += found.severity == "error"
        if self._errors >= MOST_ERRORS:
            raise AbandonedError

    def refuse(self, refusal: Diagnostic | None, span: Span | None = None) -> None:
        """If there is a refusal, stop reading and log it alone."""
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

    def text(self, path: Path, span: Span) -> str:
        """A name or the like, as it was typed."""
        if (start := span.text.find(f" {MARK}")) >= 0:
            message = f"this is part of the {path[-1]}: a comment on it goes on the line above"
            self.add(note("not-a-comment", path, message), span.piece(start + 1))
        return span.typed_text

    def locate(self, found: Diagnostic) -> Diagnostic:
        """The diagnostic, placed at the nearest part of its path that was written down."""
        if found.line:
            return found
        for length in range(len(found.path), 0, -1):
            if span := self._places.get(found.path[:length]):
                return _at(found, span)
        return replace(found, line=1, column=1)


def _at(found: Diagnostic, span: Span) -> Diagnostic:
    column = span.typed_column
    return Diagnostic(found.severity, found.code, span.line, column, found.path, found.message)
