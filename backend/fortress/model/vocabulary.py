"""The one table of actions, conditions, goals, colours and limits.

The rows live in vocabulary.json, which the browser's build imports as well. A row's slots drive
parsing, checks, sentences, menus and completion. Its effects, and what it reads, drive advice, the
engine's capacities and the solver's reductions.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, Literal, TypeVar


class Effect(StrEnum):
    """What an action may do."""

    MOVES = "moves"  # its instance
    PUSHES = "pushes"  # its target
    REMOVES = "removes"  # its target
    CREATES = "creates"  # one of its target or, with none, of its own entity
    FINAL = "final"  # its instance is gone afterwards, and so follows no edge
    LISTENS = "listens"  # to the player's key


class Reads(StrEnum):
    """What an outcome may depend on, besides the key and who stands where."""

    STREAM = "stream"
    ORDER = "order"  # which of its target is the oldest or, with no target, of any entity
    AGE = "age"
    STAY = "stay"
    TICK = "tick"
    # These say more, and so let the solver count more states as one.
    AGE_MOD_N = "age mod n"
    STAY_UP_TO_N = "stay up to n"
    TICK_UP_TO_N = "tick up to n"  # and it holds from then on


_EVERYTHING = Reads.STREAM, Reads.ORDER, Reads.AGE, Reads.STAY, Reads.TICK


@dataclass(frozen=True, kw_only=True)
class Slot:
    """An argument of a keyword. Its value is in the phrase's field of this name."""

    field: str
    type: Literal["glyph", "number"]
    keyword: str = ""  # written before it, as the "on" of "all * on X"
    least: int = 0
    most: int = 0
    usual: int = 0  # the number that a menu offers

    def spell(self, value: object) -> str:
        return f"{self.keyword} {value}" if self.keyword else str(value)


@dataclass(frozen=True, kw_only=True)
class Word:
    """A keyword and the arguments that follow it."""

    meaning: str
    slots: Sequence[Slot] = ()
    # A row that does not say reads everything, so that forgetting cannot mislead the solver.
    reads: frozenset[Reads] = frozenset(_EVERYTHING)
    aliases: Sequence[str] = ()
    search_words: str = ""  # by which a menu also finds it
    in_research_engine: bool = False

    def usage(self, name: str) -> str:
        return " ".join([name, *(slot.spell(slot.type.upper()) for slot in self.slots)])

    def slot(self, field: str) -> Slot | None:
        return next((slot for slot in self.slots if slot.field == field), None)


@dataclass(frozen=True, kw_only=True)
class ActionWord(Word):
    do: str
    doing: str
    effects: frozenset[Effect] = frozenset()
    inert: bool = False  # it does nothing at all, and only such a node may repeat
    plays: str | None = None  # the action that it does with the player's key
    without_target: str | None = None  # the action that it amounts to where there is no target


@dataclass(frozen=True, kw_only=True)
class ConditionWord(Word):
    phrase: str
    reach: int | Literal["n"] | None = None  # the steps within which it senses its target
    fallback: bool = False  # it always holds
    certain_at: int | None = None  # the n at which it always holds
    impossible_at: int | None = None  # the n at which it never does


@dataclass(frozen=True, kw_only=True)
class GoalWord(Word):
    phrase: str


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
    seed: int
    parent: int
    sprite_side: int
    sprite_colours: int
    layout_reach: int


SomeWord = TypeVar("SomeWord", bound=Word)


def _read_words(kind: type[SomeWord], rows: dict[str, dict[str, Any]]) -> dict[str, SomeWord]:
    words = {}
    for name, row in rows.items():
        fields: dict[str, Any] = row | {
            "slots": tuple(Slot(**slot) for slot in row.get("slots", ()))
        }
        if "reads" in row:
            fields["reads"] = frozenset(map(Reads, row["reads"]))
        if "effects" in row:
            fields["effects"] = frozenset(map(Effect, row["effects"]))
        words[name] = kind(**fields)
    return words


_TABLE = json.loads(Path(__file__).with_suffix(".json").read_bytes())

ACTIONS = _read_words(ActionWord, _TABLE["actions"])
CONDITIONS = _read_words(ConditionWord, _TABLE["conditions"])
# Conditions are listed highest priority first.
PRIORITY = {name: rank for rank, name in enumerate(CONDITIONS)}
GOALS = _read_words(GoalWord, _TABLE["goals"])
EVENTS: dict[str, str] = _TABLE["events"]
ENDS = {name: End(**row) for name, row in _TABLE["ends"].items()}
PALETTE: dict[str, str] = _TABLE["palette"]
# Entities with no colour of their own take these in turn; the rest are too dark for a glyph.
AUTOMATIC_COLOURS = list(PALETTE)[: _TABLE["automatic_colours"]]
BOARD = BoardColours(**_TABLE["board"])
FONTS: dict[str, str] = _TABLE["fonts"]
LIMITS = Limits(**_TABLE["limits"])
