"""The parts of a fortress's pages that follow from its definition. Each is made once."""

import json
import sys
from dataclasses import replace
from types import SimpleNamespace
from typing import NamedTuple

from markupsafe import Markup

from fortress.model.edits.borrowing import spell_origin, spell_source
from fortress.model.entity import Entity
from fortress.model.fingerprints import level_fingerprints
from fortress.model.fortress import Fortress
from fortress.model.json_form import to_json_text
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
from fortress.web.core.caches import cached_by_content
from fortress.web.core.database.reading import AnyRow
from fortress.web.core.pages.rendering import Part, render_part
from fortress.web.fortresses.credits import with_named_origins
from fortress.web.fortresses.definitions import Definition
from fortress.web.scores.verification import has_leaderboard

_FACTS = "width", "height", "rules", "wrap", "turns", "realtime", "seed", "level_count"

Rows = tuple[AnyRow, ...]
Borrowers = tuple[Rows, ...]  # of each entity


class Address(NamedTuple):
    id: str
    revision: int
    latest_revision: int


class Label(NamedTuple):
    """What a fortress's row says of it."""

    name: str
    notes: str
    nameable: bool
    playable: bool


class Aims(NamedTuple):
    goals: dict[str, str]  # by "Win" and "Lose"
    ranked: bool


class CastMember(NamedTuple):
    entity: Entity
    picture: Markup
    sentences: list[str]
    source: AnyRow | None
    borrowers: Rows


class Description(NamedTuple):
    """All that a fortress's page needs of its definition, which is thus parsed only once."""

    data: Markup  # the element that the player starts from
    rules: Markup  # how it starts, who lives there, and its levels
    facts: SimpleNamespace
    aims: Aims
    fingerprints: list[str] | None  # of a game's levels

    def size(self) -> int:
        texts = self.data, self.rules, *self.aims.goals.values(), *(self.fingerprints or ())
        return sum(map(sys.getsizeof, texts))


@cached_by_content(24, Description.size)
def describe(
    definition: Definition, address: Address, label: Label, sources: Rows, borrowers: Borrowers
) -> Description:
    return definition.apply(_describe, address, label, sources, borrowers)


@cached_by_content(12)
def player_data(definition: Definition, address: Address, label: Label, sources: Rows) -> Markup:
    return definition.apply(_player_data_alone, address, label, sources)


def _describe(
    world: Fortress, address: Address, label: Label, sources: Rows, borrowers: Borrowers
) -> Description:
    aims = _aims(world)
    fingerprints = _fingerprints(world, label)
    return Description(
        data=_player_data(world, address, label, sources, fingerprints),
        rules=_rules(world, address, sources, borrowers, aims.ranked),
        facts=SimpleNamespace(**{name: getattr(world, name) for name in _FACTS}),
        aims=aims,
        fingerprints=fingerprints,
    )


def _player_data_alone(world: Fortress, address: Address, label: Label, sources: Rows) -> Markup:
    return _player_data(world, address, label, sources, _fingerprints(world, label))


def _fingerprints(world: Fortress, label: Label) -> list[str] | None:
    return level_fingerprints(world) if label.playable else None


def _aims(world: Fortress) -> Aims:
    """By its goals, and by its rules."""
    sides = ("Win", world.win, Effect.WINS), ("Lose", world.lose, Effect.LOSES)
    goals = {}
    for title, goal, effect in sides:
        ways = describe_goal(goal, world.labels()), *describe_endings(world, effect)
        if any(ways):
            goals[title] = ", or when ".join(filter(None, ways))
    return Aims(goals, has_leaderboard(world))


def _player_data(
    world: Fortress, address: Address, label: Label, sources: Rows, levels: list[str] | None
) -> Markup:
    """With the fortress as it is downloaded."""
    origins = {row.entity: spell_origin(row.id, row.revision, row.source_entity) for row in sources}
    world = with_named_origins(world, origins)
    parent = spell_source(address.id, address.revision) if label.nameable else ""
    world = replace(world, name=label.name, notes=label.notes, parent=parent)
    known = address._asdict() | {"levels": levels}
    where = json.dumps(known, separators=(",", ":")).removeprefix("{")
    data = f'{{"fortress":{to_json_text(world)},{where}'
    # Only a "<" can end a script element.
    safe = data.replace("<", r"\u003c")
    return Part(f'<script type="application/json" id="page-data">{safe}</script>')


def _rules(
    world: Fortress, address: Address, sources: Rows, borrowers: Borrowers, ranked: bool
) -> Markup:
    wording = Wording(world.labels())
    setting = [
        *(describe_number(number, wording) for number in world.numbers),
        *(describe_scatter(line, wording) for line in world.scatter),
    ]
    return render_part(
        "browsing/rules.html",
        details=SimpleNamespace(**address._asdict(), fortress=world),
        setting=setting,
        cast=_cast(world, sources, borrowers),
        ranked=ranked,
    )


def _cast(world: Fortress, sources: Rows, borrowers: Borrowers) -> list[CastMember]:
    colours = world.colours()
    labels = world.labels()
    source_of = {row.entity: row for row in sources}
    return [
        CastMember(
            entity,
            Markup(draw_entity(entity, colours[entity.glyph], world.palette)),
            describe_machine(entity, labels),
            source_of.get(number),
            borrowers[number] if borrowers else (),
        )
        for number, entity in enumerate(world.entities)
    ]
