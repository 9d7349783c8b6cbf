"""What the pages say of a definition. It is stored with its revision, since it is slow to make."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from fortress.model.fingerprints import level_fingerprints
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.model.prose.endings import describe_endings
from fortress.model.prose.sentences import (
    describe_goal,
    describe_machine,
    describe_number,
    describe_scatter,
)
from fortress.model.prose.wording import Wording
from fortress.model.vocabulary import Effect
from fortress.render.svg import draw_entity
from fortress.web.core.errors import invalid

# Raise it when a field, a sentence or a picture changes. The next start then describes all anew.
VERSION = 1


@dataclass(frozen=True, slots=True)
class Facts:
    width: int
    height: int
    rules: str
    wrap: bool
    turns: str
    realtime: int
    seed: str
    level_count: int
    goals: dict[str, str]  # by "Win" and "Lose"
    ranked: bool  # whether it has a leaderboard


@dataclass(frozen=True, slots=True)
class LevelHeading:
    name: str
    notes: str


@dataclass(frozen=True, slots=True)
class CastMember:
    glyph: str
    name: str
    solid: bool
    alert: bool
    picture: str  # as SVG
    sentences: list[str]


@dataclass(frozen=True, slots=True)
class Description:
    facts: Facts
    setting: list[str]  # how it starts
    cast: list[CastMember]
    levels: list[LevelHeading]
    # Of a game's levels. What is kept under one lasts while that level's rules and map do.
    fingerprints: list[str]

    def fingerprint_of(self, level: int) -> str:
        """Empty unless it is a game."""
        if level > len(self.levels):
            raise invalid(f"level: there is no level {level}: the last is {len(self.levels)}")
        return self.fingerprints[level - 1] if self.fingerprints else ""


_STORED = TypeAdapter(Description)


def describe(world: Fortress) -> str:
    """As it is stored."""
    wording = Wording(world.labels())
    description = Description(
        facts=_facts(world),
        setting=[
            *(describe_number(number, wording) for number in world.numbers),
            *(describe_scatter(line, wording) for line in world.scatter),
        ],
        cast=_cast(world),
        levels=[LevelHeading(level.name, level.notes) for level in world.levels],
        fingerprints=level_fingerprints(world) if world.playable else [],
    )
    return _STORED.dump_json(description).decode()


def read_description(stored: str) -> Description:
    return _STORED.validate_json(stored)


def has_leaderboard(world: Fortress) -> bool:
    return world.playable and world.seed != RANDOM_SEED and _may_be_won(world)


def _may_be_won(world: Fortress) -> bool:
    return bool(world.win) or any(phrase.has(Effect.WINS) for _, phrase in world.walk())


def _facts(world: Fortress) -> Facts:
    return Facts(
        width=world.width,
        height=world.height,
        rules=world.rules,
        wrap=world.wrap,
        turns=world.turns,
        realtime=world.realtime,
        seed=world.seed,
        level_count=world.level_count,
        goals=_goals(world),
        ranked=has_leaderboard(world),
    )


def _goals(world: Fortress) -> dict[str, str]:
    """By its goals, and by its rules."""
    sides = ("Win", world.win, Effect.WINS), ("Lose", world.lose, Effect.LOSES)
    goals = {}
    for title, goal, effect in sides:
        ways = describe_goal(goal, world.labels()), *describe_endings(world, effect)
        if any(ways):
            goals[title] = ", or when ".join(filter(None, ways))
    return goals


def _cast(world: Fortress) -> list[CastMember]:
    colours, labels = world.colours(), world.labels()
    return [
        CastMember(
            glyph=entity.glyph,
            name=entity.name,
            solid=entity.solid,
            alert=entity.alert,
            picture=draw_entity(entity, colours[entity.glyph], world.palette),
            sentences=describe_machine(entity, labels),
        )
        for entity in world.entities
    ]
