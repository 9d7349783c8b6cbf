"""Pieces of text that know their place in the file."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fortress.model.characters import CLUSTER, INVISIBLE_STRAYS, PLAIN_SPACES, tidy_glyph
from fortress.model.lines import MARK
from fortress.text.signs import QUOTED

LINE_BREAK = re.compile(r"\r\n|\r|\n")

_SPEECH_OR_MARK = re.compile(rf"\bsay\s*(?:{QUOTED.pattern})|{MARK}", re.IGNORECASE)
LONGEST_CLUSTER = 32  # code points; the longest emoji has ten
_WORD = re.compile(r"\S+")


class TypedLine(NamedTuple):
    """A line with its invisible characters, and the index in it of each of the others."""

    text: str
    visible: Sequence[int]


class Span(NamedTuple):
    """Part of a line, less its invisible characters. Lines and columns count from 1."""

    text: str
    line: int
    column: int
    typed: TypedLine | None = None  # only if the line has invisible characters

    @property
    def typed_column(self) -> int:
        """The column at which an editor shows it."""
        if self.typed is None:
            return self.column
        return self.typed.visible[self.column - 1] + 1

    @property
    def typed_text(self) -> str:
        """With the invisible characters in and around it, which a name may need."""
        if self.typed is None:
            return self.text
        start = self.column - 1
        first = self.typed.visible[start - 1] + 1 if start else 0
        return self.typed.text[first : self.typed.visible[start + len(self.text)]]

    def piece(self, start: int, stop: int | None = None) -> "Span":
        return Span(self.text[start:stop], self.line, self.column + start, self.typed)

    def part(self, found: re.Match[str], group: int = 0) -> "Span":
        start, stop = found.span(group)
        return self.piece(max(start, 0), max(stop, 0))

    def trimmed(self) -> "Span":
        start = len(self.text) - len(self.text.lstrip())
        return self.piece(start, start + len(self.text.strip()))

    def split(self, pattern: re.Pattern[str]) -> list["Span"] | None:
        """The pattern's groups, if it matches the whole span."""
        found = pattern.fullmatch(self.text)
        return found and [self.part(found, group + 1) for group in range(pattern.groups)]

    def words(self) -> list["Span"]:
        return [self.part(found) for found in _WORD.finditer(self.text)]

    def cut_comment(self) -> tuple["Span", "Span | None"]:
        """What stands before any comment, and that comment."""
        start = self.text.find(MARK)
        if start > 0:
            marks = (found for found in _SPEECH_OR_MARK.finditer(self.text) if found[0] == MARK)
            start = next((found.start() for found in marks), -1)
        return (self, None) if start < 0 else (self.piece(0, start).trimmed(), self.piece(start))


def split_glyph(line: Span) -> tuple[str, Span]:
    """The glyph that starts a line, and the rest of the line."""
    cluster = CLUSTER.findall(line.text[:LONGEST_CLUSTER])[0] if line.text else ""
    return tidy_glyph(cluster), line.piece(len(cluster))


def split_lines(text: str) -> Iterator[Span]:
    """The lines that are not blank, trimmed."""
    for number, typed in enumerate(LINE_BREAK.split(text.translate(PLAIN_SPACES)), start=1):
        line = _without_strays(typed, number).trimmed()
        if line.text:
            yield line


def _without_strays(typed: str, number: int) -> Span:
    if typed.isascii() or not INVISIBLE_STRAYS.search(typed):
        return Span(typed, number, 1)
    strays = {found.start() for found in INVISIBLE_STRAYS.finditer(typed)}
    visible = [index for index in range(len(typed) + 1) if index not in strays]
    return Span(INVISIBLE_STRAYS.sub("", typed), number, 1, TypedLine(typed, visible))
