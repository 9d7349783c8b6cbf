"""A keyword with its arguments: an action, a condition, or a part of a goal.

What a keyword takes and does is in its row of the vocabulary. Other code asks a phrase, and so need
not know the keywords.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from fortress.model.value import Value
from fortress.model.vocabulary import (
    ACTIONS,
    CONDITIONS,
    GOALS,
    ActionWord,
    ConditionWord,
    Effect,
    GoalWord,
    Reads,
    Slot,
    Word,
)

GlyphMap = Callable[[str], str]


class Phrase(Value):
    """Its first field is the keyword. Each of the others is for the slot of that name."""

    __match_args__: ClassVar[tuple[str, ...]]
    __dataclass_fields__: ClassVar[dict[str, Any]]
    what: ClassVar[str]  # as a message calls it
    words: ClassVar[Mapping[str, Word]]

    @cached_property
    def name(self) -> str:
        keyword: str = getattr(self, self.__match_args__[0])
        return keyword

    @property
    def word(self) -> Word:
        """Raises KeyError in a faulty draft, if the keyword is unknown."""
        return self.words[self.name]

    @cached_property
    def fields(self) -> dict[str, Any]:
        """All but the keyword. One that its keyword does not take should be None."""
        return {field: getattr(self, field) for field in self.__match_args__[1:]}

    @cached_property
    def arguments(self) -> tuple[tuple[Slot, Any], ...]:
        """Each slot that is filled, and its value."""
        slots = self.word.slots if self.name in self.words else ()
        pairs = ((slot, self.fields[slot.field]) for slot in slots)
        return tuple((slot, value) for slot, value in pairs if value is not None)

    @cached_property
    def glyphs(self) -> tuple[str, ...]:
        return tuple(value for slot, value in self.arguments if slot.type == "glyph")

    def map_glyphs(self, change: GlyphMap) -> Self:
        glyphs = {
            slot.field: change(value) for slot, value in self.arguments if slot.type == "glyph"
        }
        return replace(self, **glyphs)

    def reads(self, what: Reads) -> bool:
        return what in self.word.reads

    def __str__(self) -> str:
        return self._spelling

    @cached_property
    def _spelling(self) -> str:
        return " ".join([self.name, *(slot.spell(value) for slot, value in self.arguments)])


@dataclass(frozen=True)
class Action(Phrase):
    """Something that an instance does, such as `Action("chase", "f")`."""

    what = "action"
    words = ACTIONS

    action: str
    target: str | None = None

    @cached_property
    def word(self) -> ActionWord:
        return ACTIONS[self.action]

    @property
    def automatic(self) -> "Action":
        """The same, but in a random direction where this one follows the player's key."""
        return replace(self, action=self.word.plays) if self.word.plays else self

    def has(self, effect: Effect) -> bool:
        return effect in self.word.effects


@dataclass(frozen=True)
class Condition(Phrase):
    """Something that an instance asks, such as `Condition("within", "f", 3)`."""

    what = "condition"
    words = CONDITIONS

    condition: str
    target: str | None = None
    n: int | None = None

    @cached_property
    def word(self) -> ConditionWord:
        return CONDITIONS[self.condition]

    @cached_property
    def certain(self) -> bool:
        """Whether it always holds."""
        return self.word.fallback or (self.n is not None and self.n == self.word.certain_at)

    @property
    def random(self) -> bool:
        """Whether a draw can decide it."""
        impossible = self.n is not None and self.n == self.word.impossible_at
        return self.reads(Reads.STREAM) and not (self.certain or impossible)

    @property
    def is_contact(self) -> bool:
        """Whether it asks for a target in its own cell, or the next."""
        return self.word.reach in (0, 1)


@dataclass(frozen=True)
class GoalTerm(Phrase):
    """A part of a goal: `no target`, `any target`, `ticks n`, or `all target on on`."""

    what = "goal"
    words = GOALS

    kind: str
    target: str | None = None
    on: str | None = None
    n: int | None = None

    @cached_property
    def word(self) -> GoalWord:
        return GOALS[self.kind]

    @property
    def deadline(self) -> int:
        """The tick from which it holds, or 0 if it is not about time."""
        return (self.n or 0) if self.reads(Reads.TICK_UP_TO_N) else 0
