"""Reads a line of phrases: a list of actions, a condition, or a goal."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, TypeVar

from fortress.model.characters import quote, tidy_glyph
from fortress.model.checks.diagnostics import error
from fortress.model.checks.phrase_errors import KEYWORDS, surplus
from fortress.model.phrases import (
    PLACEHOLDER,
    SAYABLE,
    Action,
    Condition,
    Expression,
    GoalTerm,
    Phrase,
    Value,
)
from fortress.model.rules import Path
from fortress.model.vocabulary import CONDITIONS, PLACES, VALUES, Slot, Word
from fortress.text.log import ReadingLog
from fortress.text.phrasing import slips
from fortress.text.phrasing.scanner import LineError, Scanner
from fortress.text.phrasing.values import DECIMAL, LITERAL, Names, ValueReader, declared
from fortress.text.signs import QUOTED, whole_number
from fortress.text.span import Span

Kind = TypeVar("Kind", Action, Condition, GoalTerm)
Compared = TypeVar("Compared", Condition, GoalTerm)
# The path of a line's phrase, by its place among those of its kind.
Paths = Callable[[int], Path]


def _by_spelling(rows: Mapping[str, Any]) -> dict[str, str]:
    return {one.lower(): name for name, row in rows.items() for one in (name, *row.aliases)}


_KEYWORDS: dict[type, dict[str, str]] = {
    kind: _by_spelling(kind.words) for kind in (Action, Condition, GoalTerm)
}
_PLACES = _by_spelling(PLACES)
_SIGNS = _by_spelling({name: word for name, word in CONDITIONS.items() if word.holds_if})
_COMPARISON = re.compile("|".join(map(re.escape, sorted(_SIGNS, key=len, reverse=True))))
_COMMA = re.compile(",")
_AND = re.compile(r"(?:,\s*)?and\b|&&?", re.IGNORECASE)
_THEN = re.compile(r"(?:,\s*)?then\b", re.IGNORECASE)
_ENDING = re.compile(r"$|(?:and|then|or|else)\b", re.IGNORECASE)
_PLACE = re.compile(
    r"(?:up|down|north|south)[ -](?:left|right|east|west)\b|[^\W\d]\w*", re.IGNORECASE
)
_EQUALS, _PERCENT = re.compile("="), re.compile("%")
_COMPARED = re.compile(
    rf"\w+\s*(?:{_COMPARISON.pattern}|[-+*/%×÷]\s*\S+\s*\S|(?:of|mod)\b)", re.IGNORECASE
)
_DEADLINE = re.compile(r"ticks\s*(?:$|and\b|[-+]?[0-9.]+\s*(?:$|[^\W\d]))", re.IGNORECASE)
_NUMBER_FIRST = re.compile(
    r"([-+]?[0-9]+)(?:\s+(\S+?)[\ufe0e\ufe0f]?)?\s*(?:$|(?<=\s)(?:and|then)\b)", re.IGNORECASE
)
_SOME_VALUE = Expression("ticks")
_ESCAPE = re.compile(r'\\(["\\])')


def place_named(typed: str) -> str:
    """By any of its spellings. An unknown one stays as it was typed."""
    return _PLACES.get(typed.lower().replace(" ", "-"), typed)


class PhraseReader:
    """Unknown keywords and missing arguments pass through, for the model's checks to report.

    Anything else that cannot be read raises LineError.
    """

    def __init__(self, line: Span, glyphs: Collection[str], names: Names, log: ReadingLog) -> None:
        self.scanner = Scanner(line)
        self._glyphs = glyphs
        self._names = names
        self._log = log
        self._last: tuple[Path, Phrase] | None = None
        self._number_comes_first = False
        self.last_read: Phrase | None = None  # or a stand-in for it, while a value is being read

    def actions(self, paths: Paths) -> list[Action]:
        actions = [self._action(paths(0))]
        while self.scanner.take(_AND) or self.scanner.take(_THEN) or self.scanner.take(_COMMA):
            actions.append(self._action(paths(len(actions))))
        return actions

    def parts(self, paths: Paths) -> list[Condition]:
        if self.scanner.peek_word() not in self._names:
            self.scanner.accept("if", "when", "whenever")
        parts = [self._part(paths(0))]
        while self.scanner.take(_AND):
            parts.append(self._part(paths(len(parts))))
        return parts

    def then(self, path: Path) -> list[Action]:
        return (
            self.actions(lambda number: (*path, "then", number)) if self.scanner.take(_THEN) else []
        )

    def goal(self, path: Path) -> list[GoalTerm]:
        terms = [self._term((*path, 0))]
        while self.scanner.take(_AND):
            terms.append(self._term((*path, len(terms))))
        return terms

    def value(self, path: Path) -> Value:
        self._log.mark(path, self.scanner.next_span())
        reader = ValueReader(self.scanner, path, self._names, self._log)
        self.last_read = _SOME_VALUE
        return reader.read()

    def finish(self, path: Path) -> None:
        """Report whatever is left of the line."""
        if self.scanner.at_end:
            return
        extra = self.scanner.next_span()
        found = slips.after_phrase(path, self.scanner)
        if found is None and self._last:
            where, phrase = self._last
            found = surplus((*where, "surplus"), phrase.name, phrase.word, extra.text)
        self._log.add(found or error("bad-line", path, f"cannot read {quote(extra.text)}"), extra)

    def _action(self, path: Path) -> Action:
        self._begin(path, "an action")
        slips.refuse_assignment(path, self.scanner)
        return self._phrase(Action, path)

    def _part(self, path: Path) -> Condition:
        negated = False
        while self.scanner.accept("not"):
            negated = not negated
        self._begin(path, "a condition")
        if self._is_comparison(Condition):
            return self._comparison(Condition, path, negated=negated)
        slips.refuse_else(path, self.scanner)
        return self._phrase(Condition, path, negated=negated)

    def _term(self, path: Path) -> GoalTerm:
        self._begin(path, "a part of a goal")
        slips.refuse_rule_as_goal(path, self.scanner, self._names)
        is_about_ticks = self.scanner.peek_word() == "ticks" and not self.scanner.peek(_DEADLINE)
        if is_about_ticks or self._is_comparison(GoalTerm):
            return self._comparison(GoalTerm, path)
        return self._phrase(GoalTerm, path)

    def _begin(self, path: Path, what: str) -> None:
        span = self.scanner.next_span()
        self._log.mark(path, span)
        if self.scanner.at_end or self.scanner.peek_word() in ("and", "then"):
            message = f'{what} is missing here: "and", "then" and a comma each stand between two'
            raise LineError(error("bad-line", path, message), span)

    def _is_comparison(self, kind: type[Phrase]) -> bool:
        word = self.scanner.peek_word()
        if word in self._names or not word:
            return True
        if word in _KEYWORDS[kind]:
            return False
        return (word in VALUES and word in KEYWORDS) or bool(self.scanner.peek(_COMPARED))

    def _comparison(self, kind: type[Compared], path: Path, **fields: Any) -> Compared:  # noqa: ANN401
        left = self.value((*path, "left"))
        sign = self.scanner.take(_COMPARISON)
        if sign is None:
            message = f"a value alone is no {kind.what}: compare it, as in {quote(f'{left} > 0')}"
            raise LineError(error("bad-line", path, message), self.scanner.next_span())
        phrase = kind(_SIGNS[sign[0]], left=left, right=self.value((*path, "right")), **fields)
        self._last = path, phrase
        self.last_read = phrase
        return phrase

    def _phrase(self, kind: type[Kind], path: Path, **fields: Any) -> Kind:  # noqa: ANN401
        typed = self.scanner.next_span().text
        name = _KEYWORDS[kind].get(self.scanner.peek_word())
        if name is None:
            # What follows an unknown keyword cannot be judged.
            self.scanner.skip_rest()
            return kind("" if typed in kind.words else typed)
        self.scanner.take_word()
        word: Word = kind.words[name]
        for slot in self._in_typed_order(word.slots):
            fields[slot.field] = self._argument((*path, slot.field), slot)
        phrase = kind(name, **fields)
        self._last = path, phrase
        self.last_read = phrase
        return phrase

    def _argument(self, path: Path, slot: Slot) -> object:
        scanner = self.scanner
        if slot.keyword and not (scanner.accept(slot.keyword) or scanner.take(_EQUALS)):
            scanner.skip_rest()
        if scanner.peek(_ENDING) or (slot.type != "glyph" and scanner.peek(_COMMA)):
            return None
        self._log.mark(path, scanner.next_span())
        return self._slot(path, slot)

    def _slot(self, path: Path, slot: Slot) -> object:
        scanner = self.scanner
        match slot.type:
            case "glyph":
                return scanner.take_glyph()
            case "number":
                return self._log.number(path, scanner.take_span())
            case "value":
                return self._slot_value(path, slot)
            case "name":
                return declared(self._names, scanner.take_word()) or None
            case "place":
                return self._place()
            case "choice":
                return scanner.take_word().lower() or None
            case "text":
                return self._speech(path)

    def _slot_value(self, path: Path, slot: Slot) -> Value | float:
        value: Value | float
        if slot.decimals and (found := self.scanner.take(DECIMAL)):
            value = float(found[0])
        elif self._number_comes_first:
            value = whole_number((self.scanner.take(LITERAL) or [""])[0]) or 0
        else:
            value = self.value(path)
        if slot.decimals:
            self.scanner.take(_PERCENT)
        return value

    def _place(self) -> str | None:
        found = self.scanner.take(_PLACE)
        if found is None:
            return None
        place = place_named(found[0])
        if place == "to" and not self.scanner.peek(_ENDING):
            return f"to {self.scanner.take_glyph()}"
        return place

    def _speech(self, path: Path) -> str:
        start = self.scanner.position
        found = self.scanner.take(QUOTED)
        if found is None:
            message = 'put the words between quotes, as in say "Hello"'
            raise LineError(error("bad-line", path, message), self.scanner.next_span())
        typed = self.scanner.line.piece(start + 1, found.end() - 1).typed_text
        return PLACEHOLDER.sub(self._placeholder, _ESCAPE.sub(r"\1", typed))

    def _placeholder(self, found: re.Match[str]) -> str:
        name = found[1].lower() if found[1].lower() in SAYABLE else declared(self._names, found[1])
        return f"{{{name}}}"

    def _in_typed_order(self, slots: Sequence[Slot]) -> Sequence[Slot]:
        """A glyph and a literal may come either way round."""
        takes_both = [slot.type for slot in slots] == ["glyph", "value"]
        self._number_comes_first = takes_both and self._is_number_first()
        return slots[::-1] if self._number_comes_first else slots

    def _is_number_first(self) -> bool:
        """Whether this is `within 3 T`, given that a digit can be a glyph too."""
        found = self.scanner.peek(_NUMBER_FIRST)
        if found is None:
            return False
        first = found[1]
        second = tidy_glyph(self.scanner.line.part(found, 2).text)
        if first not in self._glyphs:
            return not second or whole_number(second) is None or second in self._glyphs
        is_value = second.casefold() in (*self._names, *VALUES) or whole_number(second) is not None
        return len(second) == 1 and (
            not is_value or (second in self._glyphs and not second.isdigit())
        )
