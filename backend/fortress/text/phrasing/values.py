"""Reads a value, by the precedence of its operators."""

import re
import unicodedata
from collections.abc import Mapping

from fortress.model.characters import quote
from fortress.model.checks.diagnostics import error, warning
from fortress.model.checks.phrase_errors import KEYWORDS, fraction, too_deep, too_many_operands
from fortress.model.phrases import Expression, Value
from fortress.model.rules import Path
from fortress.model.vocabulary import LIMITS, VALUES
from fortress.text.log import ReadingLog
from fortress.text.phrasing.scanner import LineError, Scanner
from fortress.text.signs import whole_number

# Each declared number's spelling, by its name in lower case.
Names = Mapping[str, str]

LITERAL = re.compile(r"[-+]?[0-9]+(?![\w]|\.[0-9])")
DECIMAL = re.compile(r"[-+]?[0-9]*\.[0-9]+")

_OPERATORS = {
    spelling: name
    for name, word in VALUES.items()
    if word.precedence
    for spelling in (name, *word.aliases)
}
_SIGN = re.compile("|".join(re.escape(sign) for sign in _OPERATORS if not sign.isalpha()))
# In `chance 25% then die`, this is no operator.
_PERCENT = re.compile(r"%\s*(?:$|,|(?:and|then)\b)", re.IGNORECASE)
_OPEN, _CLOSE, _MINUS = re.compile(r"\("), re.compile(r"\)"), re.compile("-")
_FOR_CLARITY = re.compile(r"(?:random|count)\b|[0-9]+\s*\)|\w\s*\)", re.IGNORECASE)
_DEEPEST = 150  # steps of any kind, which is more than any value within the limits needs


def declared(names: Names, typed: str) -> str:
    """A number's name as it was declared or, if it was not, as it was typed."""
    name = unicodedata.normalize("NFC", typed[: 4 * LIMITS.number_name])
    return names.get(name.casefold(), name)


class ValueReader:
    """For one value. Raises LineError."""

    def __init__(self, scanner: Scanner, path: Path, names: Names, log: ReadingLog) -> None:
        self._scanner = scanner
        self._path = path
        self._names = names
        self._log = log
        self._operands = 0
        self._brackets = 0
        self._depth = 0
        self._ends_with_random = False

    def read(self, least_precedence: int = 1) -> Value:
        value = self._single()
        while (name := self._next_operator()) and VALUES[name].precedence >= least_precedence:
            self._warn_if_after_random(name)
            if not self._scanner.take(_SIGN):
                self._scanner.take_word()
            right = self.read(VALUES[name].precedence + 1)
            value = Expression(name, left=value, right=right)
        return value

    def _next_operator(self) -> str | None:
        if self._scanner.peek(_PERCENT):
            return None
        sign = self._scanner.peek(_SIGN)
        return _OPERATORS.get(sign[0] if sign else self._scanner.peek_word())

    def _warn_if_after_random(self, operator: str) -> None:
        if self._ends_with_random and VALUES[operator].precedence > 1:
            message = (
                f'"{operator}" applies to the number drawn, and not to the end of its range:'
                ' put brackets round the one that you mean, as in "random 0 to (2 * gain)"'
            )
            found = warning("random-binds-tightly", self._path, message)
            self._log.add(found, self._scanner.next_span())

    def _single(self) -> Value:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise LineError(too_deep(self._path), self._scanner.next_span())
        self._ends_with_random = False
        value = self._unchecked_single()
        self._depth -= 1
        return value

    def _unchecked_single(self) -> Value:
        scanner = self._scanner
        span = scanner.next_span()
        if found := scanner.peek(DECIMAL):
            raise LineError(fraction(self._path, found[0]), span)
        if found := scanner.take(LITERAL):
            self._count_operand()
            return whole_number(found[0]) or 0
        if scanner.take(_MINUS):
            return Expression("negate", right=self._single())
        if scanner.take(_OPEN):
            return self._bracketed()
        if scanner.accept("random"):
            return self._random()
        word = scanner.peek_word()
        if not word or (word in KEYWORDS and (word not in VALUES or word in _OPERATORS)):
            found_here = (
                f"cannot read {quote(span.text)}" if span.text else "the line ends too soon"
            )
            message = f"{found_here}: a value is due here, such as 3 or a number's name"
            raise LineError(error("bad-number", self._path, message), span)
        self._count_operand()
        return self._named(word, scanner.take_word())

    def _bracketed(self) -> Value:
        counts = not self._scanner.peek(_FOR_CLARITY)
        self._brackets += counts
        if self._brackets > LIMITS.brackets:
            raise LineError(too_deep(self._path), self._scanner.next_span())
        value = self.read()
        if not self._scanner.take(_CLOSE):
            raise self._expected('")"')
        self._brackets -= counts
        self._ends_with_random = False
        return value

    def _random(self) -> Value:
        least = self._single()
        if not self._scanner.accept("to"):
            raise self._expected('"to", as in "random 1 to 6",')
        most = self._single()
        self._ends_with_random = True
        return Expression("random", left=least, right=most)

    def _named(self, word: str, typed: str) -> Value:
        scanner = self._scanner
        if word == "count":
            return self._count()
        if word == "distance":
            return Expression(word, target=self._glyph())
        is_keyword = word in KEYWORDS
        number = None if is_keyword else declared(self._names, typed)
        kind = word if is_keyword else "number"
        if f"{kind}_of" in VALUES and scanner.accept("of"):
            return Expression(f"{kind}_of", number=number, target=self._glyph())
        return Expression(kind, number=number)

    def _count(self) -> Value:
        target = self._glyph()
        if self._scanner.accept("around"):
            return Expression("count_around", target=target)
        if self._scanner.accept("within"):
            return Expression("count_within", target=target, right=self._single())
        return Expression("count", target=target)

    def _glyph(self) -> str:
        if self._scanner.at_end:
            raise self._expected("a glyph")
        return self._scanner.take_glyph()

    def _count_operand(self) -> None:
        self._operands += 1
        if self._operands > LIMITS.operands:
            raise LineError(too_many_operands(self._path), self._scanner.next_span())

    def _expected(self, what: str) -> LineError:
        found = error("bad-line", self._path, f"{what} is due here")
        return LineError(found, self._scanner.next_span())
