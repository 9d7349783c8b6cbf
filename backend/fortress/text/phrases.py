"""Reads a keyword and its arguments: an action, a condition, or a part of a goal."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from fortress.model.characters import tidy_glyph
from fortress.model.diagnostics import Path
from fortress.model.errors import surplus
from fortress.model.vocabulary import Word
from fortress.text.report import Report
from fortress.text.signs import narrow, whole_number
from fortress.text.span import Span


class Phrase(NamedTuple):
    name: str
    target: str | None = None
    on: str | None = None
    n: int | None = None


class PhraseReader:
    """Unknown keywords and missing arguments pass through, for the model's checks to report."""

    def __init__(self, words: Mapping[str, Word], glyphs: Collection[str], report: Report) -> None:
        self._spellings = {
            spelling.lower(): (name, word)
            for name, word in words.items()
            for spelling in (name, *word.aliases)
        }
        self._glyphs = glyphs
        self._report = report

    def read(self, path: Path, spans: list[Span]) -> Phrase:
        keyword, *arguments = spans
        self._report.mark(path, keyword)
        spelling = narrow(keyword.text).lower()
        if spelling not in self._spellings:
            return Phrase(keyword.text)
        name, word = self._spellings[spelling]
        target = on = n = None
        if word.targeted and word.bounds and self._number_comes_first(arguments):
            n = self._report.number((*path, "n"), arguments.pop(0))
        if word.targeted and arguments:
            target = self._glyph((*path, "target"), arguments.pop(0))
        if word.paired and arguments:
            on = self._base((*path, "on"), arguments)
        if word.bounds and arguments and n is None:
            n = self._report.number((*path, "n"), arguments.pop(0))
        if arguments:
            extra = arguments[0]
            self._report.add(surplus((*path, "surplus"), name, word, extra.text), extra)
        return Phrase(name, target, on, n)

    def _glyph(self, path: Path, span: Span) -> str:
        self._report.mark(path, span)
        return tidy_glyph(span.text)

    def _base(self, path: Path, arguments: list[Span]) -> str | None:
        """Take "on GLYPH" from the arguments, or all of them if that is not how they start."""
        if len(arguments) < 2 or arguments[0].text.lower() != "on":
            arguments.clear()
            return None
        del arguments[0]
        return self._glyph(path, arguments.pop(0))

    def _number_comes_first(self, arguments: list[Span]) -> bool:
        """Whether this is `within 3 T`, given that a digit can be a glyph too."""
        if not arguments or whole_number(arguments[0].text) is None:
            return False
        first, *rest = (tidy_glyph(span.text) for span in arguments[:2])
        if rest and whole_number(rest[0]) is None:
            return True
        return first not in self._glyphs and (not rest or rest[0] in self._glyphs)
