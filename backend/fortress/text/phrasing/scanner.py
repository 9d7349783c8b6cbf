"""Reads a line from left to right. Any sign may be a glyph, so there are no tokens in advance."""

import re

from fortress.model.characters import tidy_glyph
from fortress.model.checks.diagnostics import Diagnostic
from fortress.model.phrases import NAME
from fortress.text.signs import DASH, narrow
from fortress.text.span import LONGEST_CLUSTER, Span, split_glyph

_DASHES = re.compile(DASH)
_SPACE = re.compile(r"\s*")
_WORD = re.compile(NAME)
_ANY = re.compile(r"[^\s,]+|,")
_REST_OF_WORD = re.compile(r"\w*")


class LineError(Exception):
    """The rest of the line cannot be read."""

    def __init__(self, found: Diagnostic, span: Span) -> None:
        self.found = found
        self.span = span


class Scanner:
    def __init__(self, line: Span) -> None:
        self.line = line
        # Each character stays in its place.
        self._plain = _DASHES.sub("-", narrow(line.text))
        self.position = 0
        self._skip_to(0)

    @property
    def at_end(self) -> bool:
        return self.position == len(self._plain)

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self._plain, self.position)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self._skip_to(found.end())
        return found

    def peek_word(self) -> str:
        """The next word in lower case, or nothing if a sign is next."""
        found = self.peek(_WORD)
        return found[0].casefold() if found else ""

    def take_word(self) -> str:
        """As it was typed."""
        found = self.take(_WORD)
        return found[0] if found else ""

    def accept(self, *words: str) -> bool:
        """Pass the next word, if it is one of these."""
        return self.peek_word() in words and bool(self.take_word())

    def take_glyph(self) -> str:
        """The next character. If it runs on into a word, that word, for the checks to refuse."""
        text = self.line.text
        start = self.line.piece(self.position, self.position + LONGEST_CLUSTER)
        end = self.position + len(start.text) - len(split_glyph(start)[1].text)
        if text[self.position].isalnum() and (rest := _REST_OF_WORD.match(text, end)):
            end = rest.end()
        glyph = tidy_glyph(text[self.position : end])
        self._skip_to(end)
        return glyph

    def next_span(self) -> Span:
        """What stands next, up to a space or a comma: for a message to point at."""
        found = self.peek(_ANY)
        return self.line.piece(self.position, found.end() if found else None)

    def take_span(self) -> Span:
        span = self.next_span()
        self._skip_to(self.position + len(span.text))
        return span

    def skip_rest(self) -> None:
        self.position = len(self._plain)

    def _skip_to(self, position: int) -> None:
        found = _SPACE.match(self._plain, position)
        self.position = found.end() if found else position
