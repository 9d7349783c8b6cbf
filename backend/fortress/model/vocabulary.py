"""The one table of actions, conditions, goals, values, places, colours and limits.

The rows live in vocabulary.json, which the browser's build imports as well. A row's slots drive
parsing, checks, sentences, menus and completion. Its effects, and what it reads, drive advice, the
engine's capacities and the solver's reductions.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeVar


class Effect(StrEnum):
    """What a phrase may do."""

    MOVES = "moves"  # its instance
    PUSHES = "pushes"  # its target
    REMOVES = "removes"  # its target
    CREATES = "creates"  # one of its target or, with none, of its own entity
    FINAL = "final"  # its instance is gone afterwards, and so follows no edge
    LISTENS = "listens"  # to the player's key
    BECOMES = "becomes"  # what it creates is its own instance, with the same age
    TURNS = "turns"  # its instance, without a step
    ASSIGNS = "assigns"  # to its number
    SIGNALS = "signals"  # by an event that changes nothing
    WINS = "wins"
    LOSES = "loses"


class Reads(StrEnum):
    """What an outcome may depend on, besides the key, the numbers and who stands where."""

    STREAM = "stream"
    ORDER = "order"  # which of its target is the oldest or, with no target, of any entity
    AGE = "age"
    STAY = "stay"
    TICK = "tick"
    FACING = "facing"
    # These say more where n is a literal, and so let the solver count more states as one.
    AGE_MOD_N = "age mod n"
    STAY_UP_TO_N = "stay up to n"
    TICK_UP_TO_N = "tick up to n"  # and it holds from then on


_EVERYTHING = Reads.STREAM, Reads.ORDER, Reads.AGE, Reads.STAY, Reads.TICK, Reads.FACING


@dataclass(frozen=True, kw_only=True)
class Slot:
    """An argument of a keyword. Its value is in the phrase's field of this name."""

    field: str
    # A "number" is a literal, a "value" is any expression, and a "name" is that of a number.
    type: Literal["glyph", "number", "value", "name", "place", "choice", "text"]
    keyword: str = ""  # written before it, as the "on" of "all * on X"
    optional: bool = False
    choices: str = ""  # for a place or a choice, the name of its list
    cells: bool = False  # the glyph may also be that of a wall or of floor
    # A number's range. For a value, that in which a literal makes sense, and version 1 has it.
    least: int = 0
    most: int = 0
    decimals: int = 0  # that a literal may have
    usual: int = 0  # the number that a menu offers

    @property
    def hint(self) -> str:
        """What stands for it where its use is shown."""
        if self.choices in ("directions", "keys", "sounds"):
            return self.choices.removesuffix("s").upper()
        if self.choices == "turns":
            return "|".join(CHOICES["turns"])
        return "NUMBER" if self.least < self.most else self.type.upper()

    def spell(self, value: object) -> str:
        return f"{self.keyword} {value}" if self.keyword else str(value)


@dataclass(frozen=True, kw_only=True)
class Word:
    """A keyword and the arguments that follow it."""

    meaning: str
    slots: Sequence[Slot] = ()
    # A row that does not say reads everything, so that forgetting cannot mislead the solver.
    reads: frozenset[Reads] = frozenset(_EVERYTHING)
    effects: frozenset[Effect] = frozenset()
    version: int = 1  # of the format that brought it
    spelling: str = ""  # a template, where it is not written as the keyword and then the slots
    does: str = ""  # the steppers' function for it, where that does not have its name
    holds_if: Sequence[str] = ()  # for a comparison: its left is "less", "equal" or "greater"
    aliases: Sequence[str] = ()
    search_words: str = ""  # by which a menu also finds it
    in_research_engine: bool = False

    def usage(self, name: str) -> str:
        if self.spelling:
            return self.spelling.format_map({slot.field: slot.hint for slot in self.slots})
        hints = (
            f"[{slot.hint}]" if slot.optional else slot.spell(slot.hint) for slot in self.slots
        )
        return " ".join([name, *hints])

    def slot(self, field: str) -> Slot | None:
        return self._slots_by_field.get(field)

    @cached_property
    def _slots_by_field(self) -> dict[str, Slot]:
        return {slot.field: slot for slot in self.slots}


@dataclass(frozen=True, kw_only=True)
class ActionWord(Word):
    do: str
    doing: str
    with_place: "ActionWord | None" = None  # the row as it is where the optional place is given
    after_removal: bool = False  # it works even once its instance has been removed
    pathfinds: bool = False  # to its target, so a run needs room for that
    adds: bool = False  # its value to its number
    inert: bool = False  # it does nothing at all, and only such a node may repeat
    plays: str | None = None  # the action that it does with the player's key
    without_target: str | None = None  # the action that it amounts to where there is no target


@dataclass(frozen=True, kw_only=True)
class ConditionWord(Word):
    phrase: str
    negated: str
    reach: int | Literal["n"] | None = None  # the steps within which it senses its target
    fallback: bool = False  # it always holds
    certain_for: Sequence[int] = ()  # the least and greatest n for which it always holds
    impossible_up_to: int | None = None  # the greatest n for which it never does


@dataclass(frozen=True, kw_only=True)
class GoalWord(Word):
    phrase: str


@dataclass(frozen=True, kw_only=True)
class ValueWord(Word):
    phrase: str
    # "world" needs no instance, and so may stand in a goal; "start" may stand in a scatter too.
    scope: Literal["instance", "start", "world"] = "instance"
    precedence: int = 0  # of an operator: the greater binds tighter
    open_ended: bool = False  # it ends with a value, and so reads better in brackets


@dataclass(frozen=True, kw_only=True)
class Place:
    """Its words in a sentence, by the style that a template asks for."""

    way: str = ""
    at: str = ""
    facing: str = ""
    key: str = ""
    aliases: Sequence[str] = ()
    reads: Sequence[str] = ()
    effects: Sequence[str] = ()


@dataclass(frozen=True)
class End:
    title: str
    reason: str


@dataclass(frozen=True)
class BoardColours:
    floor: str
    dot: str
    wall: str
    wall_top: str
    controlled: str
    subject: str


@dataclass(frozen=True)
class Limits:
    text_bytes: int
    smallest_side: int
    largest_side: int
    entities: int
    edges: int
    goal_terms: int
    inactive_limit: int
    name: int
    notes: int
    tags: int
    tag: int  # characters
    seed: int
    parent: int
    sprite_side: int
    sprite_colours: int
    layout_reach: int
    number: int  # either side of 0
    world_numbers: int
    own_numbers: int
    actions: int  # in a list
    parts: int  # in a condition
    operands: int  # in a value
    brackets: int  # deep
    whenever: int  # rules of an entity
    said: int  # characters
    levels: int
    scatter: int  # lines
    number_name: int
    realtime: int  # ticks a second
    events: int  # listed in a tick


SomeWord = TypeVar("SomeWord", bound=Word)


def _read_words(kind: type[SomeWord], rows: dict[str, dict[str, Any]]) -> dict[str, SomeWord]:
    return {name: _read_word(kind, row) for name, row in rows.items()}


def _read_word(kind: type[SomeWord], row: dict[str, Any]) -> SomeWord:
    fields: dict[str, Any] = row | {"slots": tuple(Slot(**slot) for slot in row.get("slots", ()))}
    if "reads" in row:
        fields["reads"] = frozenset(map(Reads, row["reads"]))
    if "effects" in row:
        fields["effects"] = frozenset(map(Effect, row["effects"]))
    if row.get("with_place"):
        fields["with_place"] = _read_word(kind, row | {"with_place": None} | row["with_place"])
    return kind(**fields)


_TABLE = json.loads(Path(__file__).with_suffix(".json").read_bytes())

ACTIONS = _read_words(ActionWord, _TABLE["actions"])
CONDITIONS = _read_words(ConditionWord, _TABLE["conditions"])
# Those of version 1 have a priority, and are listed from the highest.
PRIORITY = {name: rank for rank, (name, word) in enumerate(CONDITIONS.items()) if word.version == 1}
GOALS = _read_words(GoalWord, _TABLE["goals"])
VALUES = _read_words(ValueWord, _TABLE["values"])
PLACES = {name: Place(**row) for name, row in _TABLE["places"].items()}
CHOICES: dict[str, list[str]] = _TABLE["choices"]
EVENTS: dict[str, str] = _TABLE["events"]
ENDS = {name: End(**row) for name, row in _TABLE["ends"].items()}
PALETTE: dict[str, str] = _TABLE["palette"]
# Entities with no colour of their own take these in turn; the rest are too dark for a glyph.
AUTOMATIC_COLOURS = list(PALETTE)[: _TABLE["automatic_colours"]]
BOARD = BoardColours(**_TABLE["board"])
FONTS: dict[str, str] = _TABLE["fonts"]
LIMITS = Limits(**_TABLE["limits"])
