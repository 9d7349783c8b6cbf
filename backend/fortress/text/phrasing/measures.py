"""Reads a measure, such as `count s` or `mean energy of s`."""

import re
from dataclasses import replace

from fortress.model.characters import quote
from fortress.model.checks.diagnostics import Diagnostic
from fortress.model.checks.guesses import closest
from fortress.model.checks.phrase_errors import Scope, value_errors
from fortress.model.checks.validation import scope_of
from fortress.model.fortress import Fortress
from fortress.model.measures import SUMMARIES, Measure
from fortress.model.phrases import NAME, Expression
from fortress.text.log import ReadingLog
from fortress.text.phrasing.scanner import LineError, Scanner
from fortress.text.phrasing.values import ValueReader
from fortress.text.span import Span

# A number may itself be called "total".
_SUMMARY = re.compile(rf"({'|'.join(SUMMARIES)})\s+(?={NAME}\s+of\b)", re.IGNORECASE)
_FORMS = (
    'a measure is a value as in a goal, such as "count s", or mean, min, max or total'
    ' of a number, such as "mean energy of s"'
)
_LONGEST = 1000


def read_measure(text: str, world: Fortress) -> Measure:
    """Raises ValueError, with a message that names the measure and its fault."""
    try:
        measure = _read(text, world)
        _check(measure, scope_of(world))
    except ValueError as fault:
        raise ValueError(f"cannot measure {quote(text)}: {fault}") from None
    return measure


def _read(text: str, world: Fortress) -> Measure:
    if len(text) > _LONGEST:
        raise ValueError(f"the limit is {_LONGEST:,} characters")
    numbers = *(number for entity in world.entities for number in entity.numbers), *world.numbers
    names = {number.name.casefold(): number.name for number in numbers}
    scanner = Scanner(Span(text, 1, 1))
    found = scanner.take(_SUMMARY)
    summary = next((one for one in SUMMARIES if found and one == found[1].lower()), None)
    try:
        value = ValueReader(scanner, (), names, ReadingLog()).read()
    except LineError as fault:
        raise ValueError(fault.found.message) from None
    is_of_instances = isinstance(value, Expression) and value.kind.endswith("_of")
    if not scanner.at_end or is_of_instances != bool(summary):
        raise ValueError(_FORMS)
    return Measure(value, summary)


def _check(measure: Measure, scope: Scope) -> None:
    if measure.summary:
        scope = replace(scope, kind="instance")
    for fault in value_errors((), measure.value, scope):
        raise ValueError(_reworded(fault, measure, scope))


def _reworded(fault: Diagnostic, measure: Measure, scope: Scope) -> str:
    """The checks speak to someone who is writing a file."""
    if fault.code == "out-of-scope":
        return _FORMS
    if fault.code == "undefined-target":
        return fault.message.replace("define it, or use", "use")
    if fault.code != "undeclared-number" or not isinstance(measure.value, Expression):
        return fault.message
    owner = measure.value.target if measure.summary else None
    known = scope.cast[owner] if owner else scope.world_numbers
    name = next(name for name in measure.value.numbers if name not in known)
    if holder := next((glyph for glyph, own in scope.cast.items() if name in own), None):
        return f'{quote(name)} is an own number of {quote(holder)}: write "mean {name} of {holder}"'
    guess = closest(name, known)
    fix = f'did you mean "{guess}"?' if guess else f"it has {', '.join(known) or 'none'}"
    return f"{quote(owner) if owner else 'the world'} has no number {quote(name)}: {fix}"
