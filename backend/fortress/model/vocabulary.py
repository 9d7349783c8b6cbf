"""The one table of actions, conditions, goals, colours and limits.

The rows live in vocabulary.json, which the browser's build imports as well.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Word:
    """A keyword and the arguments that follow it."""

    meaning: str
    aliases: Sequence[str] = ()
    targeted: bool = False
    paired: bool = False  # takes a second glyph, after "on"
    bounds: Sequence[int] | None = None  # least and greatest n, if it takes one
    usual_n: int | None = None  # what a menu offers
    in_research_engine: bool = True

    def usage(self, name: str) -> str:
        arguments = {"GLYPH": self.targeted, "on GLYPH": self.paired, "NUMBER": self.bounds}
        return " ".join([name, *(argument for argument, taken in arguments.items() if taken)])


@dataclass(frozen=True, kw_only=True)
class Action(Word):
    do: str
    doing: str
    moves: bool = False
    creates: bool = False  # an instance of its target
    final: bool = False  # the actor is gone afterwards, so it follows no edge
    plays: str | None = None  # the action that it does with the player's key


@dataclass(frozen=True, kw_only=True)
class Condition(Word):
    phrase: str
    certain_at: int | None = None  # the n at which it always holds
    random: bool = False


@dataclass(frozen=True, kw_only=True)
class GoalKind(Word):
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


_TABLE = json.loads(Path(__file__).with_suffix(".json").read_bytes())

ACTIONS = {name: Action(**row) for name, row in _TABLE["actions"].items()}
CONDITIONS = {name: Condition(**row) for name, row in _TABLE["conditions"].items()}
# Conditions are listed highest priority first.
PRIORITY = {name: rank for rank, name in enumerate(CONDITIONS)}
GOALS = {name: GoalKind(**row) for name, row in _TABLE["goals"].items()}
EVENTS: dict[str, str] = _TABLE["events"]
ENDS = {name: End(**row) for name, row in _TABLE["ends"].items()}
PALETTE: dict[str, str] = _TABLE["palette"]
# Entities with no colour of their own take these in turn; the rest are too dark for a glyph.
AUTOMATIC_COLOURS = list(PALETTE)[: _TABLE["automatic_colours"]]
BOARD = BoardColours(**_TABLE["board"])
FONTS: dict[str, str] = _TABLE["fonts"]
LIMITS = Limits(**_TABLE["limits"])
