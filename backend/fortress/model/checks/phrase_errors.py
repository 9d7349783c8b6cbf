"""The faults in an action, a condition, a part of a goal or a value."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from fortress.model.characters import FLOOR, WALL, first_control, glyph_fault, quote
from fortress.model.checks.diagnostics import Diagnostic, error, over_limit, unknown
from fortress.model.checks.guesses import closest
from fortress.model.phrases import NAME, PLACEHOLDER, SAYABLE, Expression, Phrase, split_place
from fortress.model.rules import Line, Path
from fortress.model.vocabulary import (
    ACTIONS,
    CHOICES,
    CONDITIONS,
    GOALS,
    LIMITS,
    PLACES,
    VALUES,
    Slot,
    Word,
)

Errors = Iterator[Diagnostic]

_JOINING_WORDS = "and", "not", "then", "by", "of", "on"
KEYWORDS = {
    word.lower() for word in (*ACTIONS, *CONDITIONS, *GOALS, *VALUES, *PLACES, *_JOINING_WORDS)
} - {name for name, word in VALUES.items() if word.spelling and not word.precedence}
_SCOPES = "world", "start", "instance"  # each may use the values of those before it
_NAME = re.compile(NAME)
_CELLS = dict.fromkeys([WALL, "wall", "walls", "edge", "border"], WALL) | dict.fromkeys(
    [FLOOR, "floor", "empty", "nothing"], FLOOR
)
OR_COMPARE = ', or compare two values, as in "count f > 2"'


@dataclass(frozen=True)
class Scope:
    """What a phrase may name."""

    # For each glyph, its entity's own numbers. An entity file may name other glyphs too.
    cast: Mapping[str, Collection[str]]
    is_entity_file: bool
    world_numbers: Collection[str]
    version: int
    kind: Literal["world", "start", "instance"] = "world"
    own_numbers: Collection[str] = ()
    labels: Collection[tuple[str, str]] = ()  # each glyph, with its entity's name

    def passes(self, line: Line) -> bool:
        """Whether it is one plain phrase with no fault. Most are, and this is quick to tell."""
        phrases = line.phrases
        if len(phrases) != 1 or phrases[0].version > 1 or not _is_well_formed(phrases[0]):
            return False
        return all(map(self.cast.__contains__, phrases[0].glyphs))


@lru_cache(4096)
def _is_well_formed(phrase: Phrase) -> bool:
    return not any(phrase_errors((), phrase, Scope({}, True, (), 1)))


def phrase_errors(path: Path, phrase: Phrase, scope: Scope) -> Errors:
    name = phrase.name
    if name not in phrase.words:
        keywords = [one for one in phrase.words if one[0].isalpha()]
        compares = any(word.holds_if for word in phrase.words.values())
        yield unknown(phrase.what, path, name, keywords, OR_COMPARE if compares else "")
        return
    for field, value in phrase.fields.items():
        slot = phrase.word.slot(field)
        if slot and value is not None:
            yield from _argument_errors((*path, field), phrase, slot, value, scope)
        elif slot and not slot.optional:
            message = f'{name} lacks an argument: write "{phrase.word.usage(name)}"'
            yield error("missing-argument", (*path, field), message)
        elif value is not None and field != "negated":
            yield surplus((*path, field), name, phrase.word, str(value))


def value_errors(path: Path, value: object, scope: Scope) -> Errors:
    """Of a whole value: one that is not an operand of another."""
    if isinstance(value, Expression) and (refusal := _size_refusal(path, value)):
        yield refusal
    else:
        yield from _operand_errors(path, value, scope)


def name_errors(path: Path, name: str) -> Errors:
    """Of a number that is being declared."""
    if len(name) > LIMITS.number_name:
        yield over_limit(path, "characters in a number's name", len(name), LIMITS.number_name)
    elif not _NAME.fullmatch(name):
        message = f'{quote(name)} cannot name a number: use a letter, then letters, digits or "_"'
        yield error("bad-name", path, message)
    elif name.casefold() in KEYWORDS:
        message = (
            f"{quote(name)} is a word of the rules: give the number another name,"
            f' such as "my_{name}"'
        )
        yield error("bad-name", path, message)


def glyph_errors(path: Path, glyph: str, scope: Scope) -> Errors:
    is_unknown = glyph_fault(glyph) if scope.is_entity_file else glyph not in scope.cast
    if is_unknown:
        known = () if scope.is_entity_file else scope.cast
        yield (
            by_name(path, glyph, scope.labels)
            or _cell_as_entity(path, glyph)
            or undefined("undefined-target", path, glyph, known)
        )


def by_name(path: Path, word: str, labels: Collection[tuple[str, str]]) -> Diagnostic | None:
    """If it is an entity's name, where its glyph is due."""
    typed = word.casefold()
    singulars = typed, typed.removesuffix("s"), typed.removesuffix("es")
    for glyph, name in labels if len(word) > 1 else ():
        if name != glyph and name.casefold() in singulars:
            message = f"a glyph is one character: write {quote(glyph)} for {quote(name)}"
            return error("bad-glyph", path, message)
    return None


def _cell_as_entity(path: Path, word: str) -> Diagnostic | None:
    cell = _CELLS.get(word.lower())
    if cell is None:
        return None
    what = "a wall" if cell == WALL else "an empty cell"
    message = f'{quote(word)} is no entity: to ask for {what}, write as in "finds {cell} ahead"'
    return error("bad-glyph", path, message)


def fraction(path: Path, typed: str) -> Diagnostic:
    message = (
        f"{quote(typed)} is not a whole number: for a part of a value,"
        ' write as in "energy * 3 / 10"'
    )
    return error("bad-number", path, message)


def text_errors(path: Path, text: str, limit: int, *, lines: bool = False) -> Errors:
    what = path[-1]
    if len(text) > limit:
        yield over_limit(path, f"characters in the {what}", len(text), limit)
    elif control := first_control(text.replace("\n", "") if lines else text):
        yield error("bad-character", path, f"remove the control character {control} in the {what}")


def undefined(code: str, path: Path, glyph: str, glyphs: Collection[str]) -> Diagnostic:
    if fault := glyph_fault(glyph):
        return error("bad-glyph", path, fault)
    if glyph.swapcase() in glyphs:
        fix = f"did you mean {quote(glyph.swapcase())}?"
    else:
        others = " ".join(other for other in glyphs if not glyph_fault(other))
        fix = f"define it, or use one of {others}" if others else "define it"
    return error(code, path, f"no entity has the glyph {quote(glyph)}: {fix}")


def surplus(path: Path, name: str, word: Word, argument: str) -> Diagnostic:
    message = f'{quote(argument)} is one argument too many: write "{word.usage(name)}"'
    return error("surplus-argument", path, message)


def range_errors(path: Path, name: str, n: int, least: int, greatest: int) -> Errors:
    if not least <= n <= greatest:
        yield error("out-of-range", path, f"{name} takes a number from {least:,} to {greatest:,}")


def _argument_errors(path: Path, phrase: Phrase, slot: Slot, value: Any, scope: Scope) -> Errors:  # noqa: ANN401
    match slot.type:
        case "number" | "value" if slot.type == "number" or (
            scope.version == 1 and phrase.odd_literal
        ):
            yield from range_errors(path, phrase.name, value, slot.least, slot.most)
        case "glyph" if not (slot.cells and value in (WALL, FLOOR)):
            yield from glyph_errors(path, value, scope)
        case "value" if slot.decimals and isinstance(value, float):
            yield from _decimal_errors(path, phrase.name, slot, value)
        case "value" if isinstance(phrase, Expression):
            yield from _operand_errors(path, value, scope)
        case "value":
            yield from value_errors(path, value, scope)
        case "name":
            yield from _use_errors(path, value, scope, phrase.fields.get("target"))
        case "place":
            yield from _place_errors(path, phrase.name, slot, value, scope)
        case "choice" if value not in CHOICES[slot.choices]:
            yield unknown(slot.choices.removesuffix("s"), path, value, CHOICES[slot.choices])
        case "text":
            yield from _speech_errors(path, value, scope)


def _decimal_errors(path: Path, name: str, slot: Slot, value: float) -> Errors:
    if not slot.least < value < slot.most or round(value, slot.decimals) != value:
        message = (
            f"with decimals, {name} is from 0.01 to 99.99, and has at most {slot.decimals} of them"
        )
        yield error("bad-number", path, message)


def _operand_errors(path: Path, value: object, scope: Scope) -> Errors:
    if isinstance(value, Expression):
        if value.kind in VALUES and _SCOPES.index(value.word.scope) > _SCOPES.index(scope.kind):
            where = "a goal" if scope.kind == "world" else "a scatter"
            message = (
                f"{quote(str(value))} cannot stand in {where}: use world numbers, ticks,"
                " level or count"
            )
            yield error("out-of-scope", path, message)
        else:
            yield from phrase_errors(path, value, scope)
    elif isinstance(value, int):
        yield from range_errors(path, "a value", value, -LIMITS.number, LIMITS.number)
    else:
        yield fraction(path, str(value))


def _size_refusal(path: Path, value: Expression) -> Diagnostic | None:
    """Without recursion, since a value from JSON may be of any depth."""
    operands = 0
    pending: list[tuple[object, int]] = [(value, 0)]
    while pending:
        inner, depth = pending.pop()
        if depth > LIMITS.brackets:
            return too_deep(path)
        parts = []
        if isinstance(inner, Expression):
            parts = [(slot, one) for slot, one in inner.arguments if slot.type == "value"]
            for slot, one in parts:
                pending.append((one, depth + _needs_brackets(inner, slot, one)))
        # `count c within 2` is a count and a literal, and `-x` is just x.
        operands += not parts or (isinstance(inner, Expression) and bool(inner.target))
        if operands > LIMITS.operands:
            return too_many_operands(path)
    return None


def _needs_brackets(outer: Expression, slot: Slot, inner: object) -> bool:
    """The writer adds some that are only for clarity."""
    is_compound = (
        isinstance(inner, Expression) and inner.kind in VALUES and not inner.word.open_ended
    )
    return is_compound and outer.brackets(slot, inner)


def too_deep(path: Path) -> Diagnostic:
    return error(
        "limit", path, f"the limit is {LIMITS.brackets} brackets deep: use a number for a part"
    )


def too_many_operands(path: Path) -> Diagnostic:
    message = f"the limit is {LIMITS.operands} operands in a value: use a number for a part"
    return error("limit", path, message)


def _use_errors(path: Path, name: str, scope: Scope, owner: str | None = None) -> Errors:
    """`owner` is the glyph of the entity whose number it is, if that is named."""
    if owner is not None:
        known = scope.cast.get(owner, [name])
        where = f"under the -- NUMBERS -- of {quote(owner)}"
    else:
        known = [*scope.own_numbers, *scope.world_numbers]
        where = "under -- FORTRESS NUMBERS --"
        if scope.kind == "instance":
            where += ", or under this entity's -- NUMBERS --"
    if name not in known:
        guess = closest(name, known)
        fix = f'did you mean "{guess}"?' if guess else f"write {quote(name + ': 0')} {where}"
        yield error("undeclared-number", path, f"there is no number {quote(name)} here: {fix}")


def _place_errors(path: Path, name: str, slot: Slot, place: str, scope: Scope) -> Errors:
    keyword, glyph = split_place(place)
    choices = CHOICES[slot.choices]
    if keyword in PLACES and keyword not in choices:
        message = f"{name} cannot take {quote(keyword)}: use one of {', '.join(choices)}"
        yield error("unknown-place", path, message)
    elif keyword not in choices:
        yield unknown("place", path, keyword, choices)
    elif keyword == "to" and not glyph:
        yield error("missing-argument", path, '"to" lacks an argument: write "to GLYPH"')
    elif glyph:
        yield from glyph_errors(path, glyph, scope)


def _speech_errors(path: Path, text: str, scope: Scope) -> Errors:
    if errors := list(text_errors(path, text, LIMITS.said)):
        yield from errors
        return
    for name in dict.fromkeys(PLACEHOLDER.findall(text)):
        if name not in SAYABLE:
            yield from _use_errors(path, name, scope)
