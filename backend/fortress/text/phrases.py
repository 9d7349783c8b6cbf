"""Reads a keyword and its arguments: an action, a condition, or a part of a goal."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Generic, TypeVar

from fortress.model.characters import tidy_glyph
from fortress.model.checks.validation import surplus
from fortress.model.fortress import Path
from fortress.model.phrases import Action, Condition, GoalTerm
from fortress.model.vocabulary import Slot, Word
from fortress.text.log import ReadingLog
from fortress.text.signs import narrow, whole_number
from fortress.text.span import Span

Kind = TypeVar("Kind", Action, Condition, GoalTerm)


class PhraseReader(Generic[Kind]):
    """Unknown keywords and missing arguments pass through, for the model's checks to report."""

    def __init__(self, kind: type[Kind], glyphs: Collection[str], log: ReadingLog) -> None:
        self._kind: type[Kind] = kind
        self._words: Mapping[str, Word] = kind.words
        self._names = _names_by_spelling(kind.words)
        self._glyphs = glyphs
        self._log = log

    def read(self, path: Path, spans: list[Span]) -> Kind:
        keyword, *arguments = spans
        self._log.mark(path, keyword)
        name = self._names.get(narrow(keyword.text).lower())
        if name is None:
            return self._kind(keyword.text)
        word = self._words[name]
        fields: dict[str, Any] = {}
        for slot in self._in_typed_order(word.slots, arguments):
            if span := _take(slot, arguments):
                fields[slot.field] = self._value((*path, slot.field), slot, span)
        if arguments:
            extra = arguments[0]
            self._log.add(surplus((*path, "surplus"), name, word, extra.text), extra)
        return self._kind(name, **fields)

    def _value(self, path: Path, slot: Slot, span: Span) -> str | int | None:
        match slot.type:
            case "number":
                return self._log.number(path, span)
            case "glyph":
                self._log.mark(path, span)
                return tidy_glyph(span.text)

    def _in_typed_order(self, slots: Sequence[Slot], arguments: list[Span]) -> Sequence[Slot]:
        """A glyph and a number may come either way round."""
        takes_both = [slot.type for slot in slots] == ["glyph", "number"]
        return slots[::-1] if takes_both and self._number_comes_first(arguments) else slots

    def _number_comes_first(self, arguments: list[Span]) -> bool:
        """Whether this is `within 3 T`, given that a digit can be a glyph too."""
        if not arguments or whole_number(arguments[0].text) is None:
            return False
        first, *rest = (tidy_glyph(span.text) for span in arguments[:2])
        if rest and whole_number(rest[0]) is None:
            return True
        return first not in self._glyphs and (not rest or rest[0] in self._glyphs)


def _names_by_spelling(words: Mapping[str, Word]) -> dict[str, str]:
    return {one.lower(): name for name, word in words.items() for one in (name, *word.aliases)}


def _take(slot: Slot, arguments: list[Span]) -> Span | None:
    """Remove the slot's words from the arguments. If its keyword is missing, they all go."""
    if slot.keyword:
        if len(arguments) < 2 or arguments[0].text.lower() != slot.keyword:
            arguments.clear()
        del arguments[:1]
    return arguments.pop(0) if arguments else None
