"""A fingerprint of each level. Where two are equal, the same keys give runs that end alike."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Level
from fortress.model.phrases import Expression, Phrase
from fortress.model.rules import SomePhrase

_LENGTH = 24  # hexadecimal digits
_LEVEL_NUMBER = "level"
_FIRST_STAND_IN = 0x4E00  # a letter, as are the thousands after it


class _Part(NamedTuple):
    """Rules in which glyphs are known only by their places in `mentions`."""

    digest: str
    mentions: list[str]
    reads_level: bool


def level_fingerprints(world: Fortress) -> list[str]:
    """Each covers the settings, numbers, goals, its map, and the entities that can appear in it.

    Looks, names, words and the pace are left out. So is its number, unless its rules read that.
    Scores are stored under these, so any change to how they are made needs a migration.
    """
    names = _number_names(world)
    shared = _shared_part(world, names)
    cast = {entity.glyph: _entity_part(entity, names) for entity in world.entities}
    alike: Counter[str] = Counter()
    fingerprints = []
    for number, level in enumerate(world.levels, start=1):
        fingerprint = _of_level(level, number, shared, cast)
        alike[fingerprint] += 1  # twins are told apart
        fingerprints.append(_digest(fingerprint, alike[fingerprint])[:_LENGTH])
    return fingerprints


def _of_level(level: Level, number: int, shared: _Part, cast: dict[str, _Part]) -> str:
    glyphs = list(dict.fromkeys([*(one.glyph for one in level.instances), *shared.mentions]))
    for glyph in glyphs:  # grows as it goes
        glyphs += [one for one in cast[glyph].mentions if one not in glyphs]
    places = {glyph: place for place, glyph in enumerate(glyphs)}
    parts = [shared, *(cast[glyph] for glyph in glyphs)]
    return _digest(
        *level.map,
        *(f"{places[one.glyph]} {one.x} {one.y} {one.facing}" for one in level.instances),
        *(f"{part.digest} {[places[glyph] for glyph in part.mentions]}" for part in parts),
        number if any(part.reads_level for part in parts) else "",
    )


def _shared_part(world: Fortress, names: dict[str, str]) -> _Part:
    counts = [line.count for line in world.scatter if isinstance(line.count, Expression)]
    phrases: list[Phrase] = [*world.win, *world.lose, *counts]
    mentioned = (glyph for phrase in phrases for glyph in phrase.glyphs)
    glyphs = _stand_ins([*(line.glyph for line in world.scatter), *mentioned])

    def plain(value: object) -> object:
        return _plain(value, glyphs, names) if isinstance(value, Phrase) else value

    digest = _digest(
        *(world.seed, world.rules, world.inactive_limit, world.wrap, world.turns),
        *(f"number {one.start} {one.bounds}" for one in world.numbers),
        *(f"win {plain(term)}" for term in world.win),
        *(f"lose {plain(term)}" for term in world.lose),
        *(f"scatter {glyphs[line.glyph]} {plain(line.count)}" for line in world.scatter),
    )
    return _Part(digest, list(glyphs), _reads_level(phrases))


def _entity_part(entity: Entity, names: dict[str, str]) -> _Part:
    glyphs = _stand_ins(entity.mentions)
    plain = entity.map_phrases(lambda phrase: _plain(phrase, glyphs, names))
    digest = _digest(
        entity.solid,
        entity.alert,
        *(f"node {node}" for node in plain.nodes),
        *(f"edge {edge.source} {edge.destination} {edge}" for edge in plain.edges),
        *(f"whenever {rule}" for rule in plain.whenever),
        *(f"number {names[one.name]} {one.start} {one.bounds}" for one in plain.numbers),
    )
    return _Part(digest, list(glyphs), _reads_level(phrase for _, phrase in entity.walk()))


def _number_names(world: Fortress) -> dict[str, str]:
    """Own numbers keep their names, by which one entity reads another's."""
    own = {one.name: f"own {one.name}" for entity in world.entities for one in entity.numbers}
    return own | {one.name: f"world {place}" for place, one in enumerate(world.numbers)}


def _stand_ins(glyphs: Iterable[str]) -> dict[str, str]:
    return {one: chr(_FIRST_STAND_IN + place) for place, one in enumerate(dict.fromkeys(glyphs))}


def _plain(phrase: SomePhrase, glyphs: dict[str, str], names: dict[str, str]) -> SomePhrase:
    if unsaid := {slot.field: "…" for slot, _ in phrase.arguments if slot.type == "text"}:
        phrase = replace(phrase, **unsaid)
    if phrase.numbers:
        phrase = phrase.map_numbers(lambda name: names.get(name, name))
    return phrase.map_glyphs(glyphs.__getitem__) if phrase.glyphs else phrase


def _reads_level(phrases: Iterable[Phrase]) -> bool:
    inner: Iterator[Phrase] = (one for phrase in phrases for one in phrase.walk())
    return any(isinstance(one, Expression) and one.name == _LEVEL_NUMBER for one in inner)


def _digest(*lines: object) -> str:
    return hashlib.sha256("\n".join(map(str, lines)).encode()).hexdigest()
