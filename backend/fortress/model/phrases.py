"""A keyword with its arguments: an action, a condition, a part of a goal, or an expression.

What a keyword takes and does is in its row of the vocabulary. Other code asks a phrase, and so need
not know the keywords.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from fortress.model.characters import FLOOR, WALL, tidy_within
from fortress.model.immutable import Immutable, optional
from fortress.model.vocabulary import (
    ACTIONS,
    CONDITIONS,
    GOALS,
    LIMITS,
    PLACES,
    VALUES,
    ActionWord,
    ConditionWord,
    Effect,
    GoalWord,
    Reads,
    Slot,
    ValueWord,
    Word,
)

Renaming = Callable[[str], str]

NAME = r"[^\W\d_][\w\u0300-\u036f\u0900-\u0dff\u0e31-\u0eff]*"
PLACEHOLDER = re.compile(rf"\{{({NAME})\}}")  # in what is said
SAYABLE = "ticks", "level"  # the values, other than numbers, that a placeholder may name
_TO = "to "
_WHOLLY = {
    Reads.AGE_MOD_N: Reads.AGE,
    Reads.STAY_UP_TO_N: Reads.STAY,
    Reads.TICK_UP_TO_N: Reads.TICK,
}


class Phrase(Immutable):
    """Its first field is the keyword. The others are for the slots of their names."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    what: ClassVar[str]  # as a message calls it
    words: ClassVar[Mapping[str, Word]]

    @cached_property
    def name(self) -> str:
        keyword: str = getattr(self, fields(self)[0].name)
        return keyword

    @property
    def word(self) -> Word:
        """Raises KeyError in a faulty draft, if the keyword is unknown."""
        return self.words[self.name]

    @cached_property
    def fields(self) -> dict[str, Any]:
        """All but the keyword. One that its keyword does not take should be None."""
        return {field.name: getattr(self, field.name) for field in fields(self)[1:]}

    @cached_property
    def arguments(self) -> tuple[tuple[Slot, Any], ...]:
        """Each slot that is filled, and its value."""
        slots = self.word.slots if self.name in self.words else ()
        pairs = ((slot, self.fields[slot.field]) for slot in slots)
        return tuple((slot, value) for slot, value in pairs if value is not None)

    @cached_property
    def expressions(self) -> tuple["Expression", ...]:
        """Those that are its own arguments."""
        return tuple(value for _, value in self.arguments if isinstance(value, Expression))

    def walk(self) -> Iterator["Phrase"]:
        """Itself, and each expression in it."""
        yield self
        for expression in self.expressions:
            yield from expression.walk()

    @cached_property
    def own_glyphs(self) -> tuple[str, ...]:
        """Those of the entities that it names, other than in its expressions."""
        glyphs = []
        for slot, value in self.arguments:
            if slot.type == "glyph" and not (slot.cells and value in (WALL, FLOOR)):
                glyphs.append(value)
            elif slot.type == "place" and (glyph := split_place(value)[1]):
                glyphs.append(glyph)
        return tuple(glyphs)

    @cached_property
    def glyphs(self) -> tuple[str, ...]:
        return tuple(glyph for phrase in self.walk() for glyph in phrase.own_glyphs)

    @cached_property
    def numbers(self) -> tuple[str, ...]:
        """The names of the numbers in it, another instance's too."""
        names = [value for slot, value in self.arguments if slot.type == "name"]
        for slot, value in self.arguments:
            if slot.type == "text":
                names += [name for name in PLACEHOLDER.findall(value) if name not in SAYABLE]
        return *names, *(name for inner in self.expressions for name in inner.numbers)

    def map_glyphs(self, change: Renaming) -> Self:
        def changed(slot: Slot, value: Any) -> Any:  # noqa: ANN401
            if isinstance(value, Expression):
                return value.map_glyphs(change)
            if slot.type == "glyph" and value in self.own_glyphs:
                return change(value)
            if slot.type == "place" and (glyph := split_place(value)[1]):
                return _TO + change(glyph)
            return value

        return replace(self, **{slot.field: changed(slot, one) for slot, one in self.arguments})

    def map_numbers(self, change: Renaming) -> Self:
        def placeholder(found: re.Match[str]) -> str:
            return found[0] if found[1] in SAYABLE else f"{{{change(found[1])}}}"

        def changed(slot: Slot, value: Any) -> Any:  # noqa: ANN401
            if isinstance(value, Expression):
                return value.map_numbers(change)
            if slot.type == "text":
                return PLACEHOLDER.sub(placeholder, value)
            return change(value) if slot.type == "name" else value

        return replace(self, **{slot.field: changed(slot, one) for slot, one in self.arguments})

    @cached_property
    def own_reads(self) -> frozenset[Reads]:
        """What it depends on, other than through its expressions."""
        reads = set(self.word.reads)
        n = self.fields.get("n")
        if not (isinstance(n, int) and n > 0):
            reads = {_WHOLLY.get(what, what) for what in reads}
        if place := PLACES.get(self.place_name):
            reads.update(map(Reads, place.reads))
        return frozenset(reads)

    def reads(self, what: Reads) -> bool:
        return what in self.own_reads or any(inner.reads(what) for inner in self.expressions)

    @cached_property
    def effects(self) -> frozenset[Effect]:
        place = PLACES.get(self.place_name)
        return self.word.effects | set(map(Effect, place.effects if place else ()))

    def has(self, effect: Effect) -> bool:
        return effect in self.effects

    @cached_property
    def place_name(self) -> str:
        """Such as "up" or "to", or empty with no place."""
        return split_place(self.fields.get("place") or "")[0]

    @cached_property
    def version(self) -> int:
        """The lowest of the format that can hold it."""
        if self.name not in self.words:
            return 1
        for slot, value in self.arguments:
            if slot.type == "place" or (slot.type == "value" and not isinstance(value, int)):
                return 2
        return 2 if self.fields.get("negated") else self.word.version

    @cached_property
    def odd_literal(self) -> Slot | None:
        """The slot of a literal that makes no sense, as in `step 0`. Version 1 refuses one."""
        for slot, value in self.arguments:
            is_ranged = slot.type == "value" and slot.least < slot.most
            if is_ranged and isinstance(value, int) and not slot.least <= value <= slot.most:
                return slot
        return None

    def __str__(self) -> str:
        return self._spelling

    @cached_property
    def _spelling(self) -> str:
        words = {slot.field: self._spell_argument(slot, value) for slot, value in self.arguments}
        if self.name in self.words and self.word.spelling and len(words) == len(self.word.slots):
            spelling = self.word.spelling.format_map(words)
        else:
            arguments = (slot.spell(words[slot.field]) for slot, _ in self.arguments)
            spelling = " ".join([self.name, *arguments])
        return f"not {spelling}" if self.fields.get("negated") else spelling

    def _spell_argument(self, slot: Slot, value: Any) -> str:  # noqa: ANN401
        if slot.type == "text":
            return '"' + str(value).replace("\\", "\\\\").replace('"', '\\"') + '"'
        spelling = str(value)
        # Or `within 3 x` would be taken for `within x 3`, which may be typed either way round.
        misleading = len(spelling) == 1 and str(self.fields.get("target")).isdigit()
        if self.brackets(slot, value) or (misleading and isinstance(value, Expression)):
            return f"({spelling})"
        return spelling

    def brackets(self, slot: Slot, value: object) -> bool:
        """Whether this argument must be written in brackets."""
        return False


@dataclass(frozen=True)
class Expression(Phrase):
    """A value that is worked out, such as `Expression("+", left=Expression("age"), right=1)`.

    Attributes:
        kind: A row of the vocabulary's values.
        number: The name of a world number or an own one.
        target: A glyph.
        left: The first operand, a literal or another expression.
        right: The second operand, or the only one.
    """

    what = "value"
    words = VALUES

    kind: str
    number: str | None = optional(None)
    target: str | None = optional(None)
    left: "int | Expression | None" = optional(None)
    right: "int | Expression | None" = optional(None)

    @cached_property
    def word(self) -> ValueWord:
        return VALUES[self.kind]

    def brackets(self, slot: Slot, value: object) -> bool:
        if not isinstance(value, Expression) or value.kind not in VALUES:
            return self.kind == "negate" and isinstance(value, int)
        mine, its = self.word.precedence, value.word.precedence
        if not mine:
            return bool(its) or self.kind == value.kind == "negate"
        if not its:
            return slot.field == "left" and value.word.open_ended
        return its < mine if slot.field == "left" else its <= mine


Value = int | Expression


@dataclass(frozen=True)
class Action(Phrase):
    """Something that an instance does, such as `Action("add", "o", place="ahead")`.

    Attributes:
        action: The keyword.
        target: A glyph.
        place: Such as "up", "here" or "to f".
        number: The name of the number that it assigns to.
        value: What it assigns.
        text: What it says, or the name of its sound.
    """

    what = "action"
    words = ACTIONS

    action: str
    target: str | None = None
    place: str | None = optional(None)
    number: str | None = optional(None)
    value: Value | None = optional(None)
    text: str | None = optional(None)

    def __post_init__(self) -> None:
        if self.text is not None:
            self._settle("text", tidy_within(self.text, LIMITS.said))

    @cached_property
    def word(self) -> ActionWord:
        word = ACTIONS[self.action]
        return word.with_place if self.place and word.with_place else word

    @property
    def automatic(self) -> "Action":
        """The same, but in a random direction where this one follows the player's key."""
        return replace(self, action=self.word.plays) if self.word.plays else self


@dataclass(frozen=True)
class Condition(Phrase):
    """Something that an instance asks, such as `Condition("within", "f", 3)`.

    Attributes:
        condition: The keyword, or the sign of a comparison.
        target: A glyph.
        n: Its value.
        place: Such as "up", "here" or "to f".
        left: The first value of a comparison.
        right: The second.
        negated: Whether it stands under `not`.
    """

    what = "condition"
    words = CONDITIONS

    condition: str
    target: str | None = None
    n: int | float | Expression | None = None
    place: str | None = optional(None)
    left: Value | None = optional(None)
    right: Value | None = optional(None)
    negated: bool = optional(False)

    def __post_init__(self) -> None:
        if isinstance(self.n, float) and self.n.is_integer():
            self._settle("n", int(self.n))

    @cached_property
    def word(self) -> ConditionWord:
        return CONDITIONS[self.condition]

    @cached_property
    def outcome(self) -> bool | None:
        """Whether it holds, if that is the same whatever happens."""
        word = self.word
        holds = None
        if word.fallback:
            holds = True
        elif isinstance(self.n, int | float):
            holds = _outcome_for(word, self.n)
        return holds if holds is None else holds != self.negated

    @property
    def certain(self) -> bool:
        return self.outcome is True

    @cached_property
    def is_contact(self) -> bool:
        """Whether it asks for a target in its own cell, or the next."""
        return self.word.reach in (0, 1) and not self.negated


@dataclass(frozen=True)
class GoalTerm(Phrase):
    """A part of a goal, such as `GoalTerm("all", "*", on="X")`, or a comparison."""

    what = "goal"
    words = GOALS

    kind: str
    target: str | None = None
    on: str | None = None
    n: int | None = None
    left: Value | None = optional(None)
    right: Value | None = optional(None)

    @cached_property
    def word(self) -> GoalWord:
        return GOALS[self.kind]

    @property
    def deadline(self) -> int:
        """The tick from which it holds, or 0 if it is not about time."""
        return (self.n or 0) if self.reads(Reads.TICK_UP_TO_N) else 0


def split_place(place: str) -> tuple[str, str]:
    """Its keyword, and the glyph after "to"."""
    return ("to", place.removeprefix(_TO)) if place.startswith(_TO) else (place, "")


def _outcome_for(word: ConditionWord, n: float) -> bool | None:
    if word.certain_for and word.certain_for[0] <= n <= word.certain_for[1]:
        return True
    return False if word.impossible_up_to is not None and n <= word.impossible_up_to else None
