"""What people write from other languages, and what to write instead."""

import re

from fortress.model.characters import quote
from fortress.model.checks.diagnostics import Diagnostic, error
from fortress.model.checks.phrase_errors import OR_COMPARE
from fortress.model.phrases import NAME, Expression, Phrase
from fortress.model.rules import Path
from fortress.model.vocabulary import ACTIONS, CONDITIONS, GOALS
from fortress.text.phrasing.scanner import LineError, Scanner
from fortress.text.phrasing.values import Names
from fortress.text.span import Span

_OR = re.compile(r"(?:,\s*)?or\b|\|\|", re.IGNORECASE)
_ELSE = re.compile(r"(?:,\s*)?(?:else|otherwise)\b", re.IGNORECASE)
_ASSIGNMENT = re.compile(rf"({NAME})\s*(?:(\+\+|--)\s*(?=$|,)|([-+*/:]?)=\s*([^,]+))")
_DIVISOR = re.compile(
    rf"//\s*(?:\(|(?:[0-9]+|({NAME}))\s*(?:$|[-+*/<>=!,)]|(?:and|then|mod|from)\b))", re.IGNORECASE
)
_TAKES_A_GLYPH = {
    spelling
    for name, word in ACTIONS.items()
    if word.slot("target")
    for spelling in (name, *word.aliases)
}
_ONE_ON_ANOTHER = re.compile(r"(?:any\s+)?(\S+)\s+(?:is\s+)?on\s+(\S+)", re.IGNORECASE)
_ONLY_IN_RULES = {name.lower() for name in CONDITIONS if name not in GOALS}
_NO_OR = 'there is no "or": write a rule for each case'
_NO_OR_IN_GOALS = (
    'a goal has no "or": for another way to end, write a rule such as "touch f then win"'
)
_NO_ELSE = (
    'there is no "else": write another rule with "not" before its condition, or an edge with "none"'
)


def after_phrase(path: Path, scanner: Scanner) -> Diagnostic | None:
    if scanner.peek(_OR):
        return error("other-language", path, _NO_OR if path[0] == "entities" else _NO_OR_IN_GOALS)
    return error("other-language", path, _NO_ELSE) if scanner.peek(_ELSE) else None


def refuse_else(path: Path, scanner: Scanner) -> None:
    if scanner.peek(_ELSE):
        raise LineError(error("other-language", path, _NO_ELSE), scanner.next_span())


def refuse_rule_as_goal(path: Path, scanner: Scanner, names: Names) -> None:
    """Such as `lose: @ on o` and `lose: touch o`. The path starts with "win" or "lose"."""
    word = scanner.peek_word()
    found = scanner.peek(_ONE_ON_ANOTHER)
    if found and found[1].lower() not in GOALS:
        one, other = (scanner.line.part(found, group).text for group in (1, 2))
        message = (
            f"write {quote(f'all {one} on {other}')}, or if one is enough,"
            f" give {quote(one)} the whenever rule {quote(f'touch {other} then {path[0]}')}"
        )
    elif word in _ONLY_IN_RULES and word not in names:
        typed = scanner.line.piece(scanner.position).text
        keywords = ", ".join(name for name in GOALS if name.isalpha())
        message = (
            f"{quote(word)} is no goal: give an entity the whenever rule"
            f" {quote(f'{typed} then {path[0]}')}. In a goal, use one of {keywords}{OR_COMPARE}"
        )
    else:
        return
    raise LineError(error("unknown-goal", path, message), scanner.next_span())


def refuse_assignment(path: Path, scanner: Scanner) -> None:
    """Such as `score += 1`."""
    refuse_else(path, scanner)
    found = scanner.peek(_ASSIGNMENT)
    if not found or found[1].casefold() in _TAKES_A_GLYPH:
        return
    name, step, sign, value = found.groups()
    if step:
        sign, value = step[0], "1"
    value = value.strip()
    operand = value if value.isalnum() else f"({value})"
    fix = {
        "+": f"change {name} by {value}",
        "-": f"change {name} by -{operand}",
        "*": f"set {name} to {name} * {operand}",
        "/": f"set {name} to {name} / {operand}",
    }.get(sign, f"set {name} to {value}")
    raise LineError(error("other-language", path, f"write {quote(fix)}"), scanner.next_span())


def division_as_comment(
    path: Path, last: Phrase | None, comment: Span | None, names: Names
) -> Diagnostic | None:
    """`energy // 2` would pass as `energy` and a comment. `last` is the phrase before that."""
    found = comment and last and _ends_with_expression(last) and _DIVISOR.match(comment.text)
    if not found or (found[1] and found[1].casefold() not in names):
        return None
    message = '"//" starts a comment: to divide, write "/"; to comment, put this on the line above'
    return error("other-language", path, message)


def _ends_with_expression(phrase: Phrase) -> bool:
    if isinstance(phrase, Expression):
        return True
    if not phrase.arguments:
        return False
    slot, value = phrase.arguments[-1]
    # `after 5 // 3` is more likely a note of an earlier number.
    return slot.type == "value" and (isinstance(value, Expression) or phrase.version > 1)
