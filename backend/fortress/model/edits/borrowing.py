"""Carries one entity from its own cast into another, as a backpack does."""

import random
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from fortress.model.characters import quote
from fortress.model.edits.importing import import_entities, rebind
from fortress.model.edits.numbers import numbers_used
from fortress.model.fortress import Fortress

# Besides a glyph of the new cast, what a target can be bound to.
ITSELF = "itself"
ALONG = "along"


@dataclass(frozen=True)
class Borrowed:
    fortress: Fortress
    glyphs: dict[str, str]  # each newcomer's glyph, and the one that it now has
    bindings: dict[str, str]  # each target of the newcomers, and how it was bound


def spell_source(fortress_id: str, revision: int) -> str:
    """A published fortress, as a file names it. An id alone means its first revision."""
    return fortress_id if revision == 1 else f"{fortress_id}@{revision}"


def read_source(source: str) -> tuple[str, int]:
    """The id and the revision."""
    parts = re.fullmatch(r"(.+)@([1-9][0-9]{0,5})", source)
    return (parts[1], int(parts[2])) if parts else (source, 1)


def spell_origin(fortress_id: str, revision: int, entity: int) -> str:
    return f"{spell_source(fortress_id, revision)}/{entity}"


def with_companions(fortress: Fortress, glyph: str) -> Fortress:
    """An entity file: this entity, and after it each that it names, or that those name.

    They keep their colours, and the file has the world numbers that they use.
    """
    colours = fortress.colours()
    cast = {one.glyph: replace(one, colour=colours[one.glyph]) for one in fortress.entities}
    glyphs = [glyph]
    for known in glyphs:  # grows as it goes
        glyphs += [one for one in cast[known].mentions if one in cast and one not in glyphs]
    party = tuple(cast[one] for one in glyphs)
    return Fortress(entities=party, numbers=numbers_used(party, fortress.numbers))


def borrow(into: Fortress, party: Fortress, chosen: Mapping[str, str]) -> Borrowed:
    """Add the first of a party, and those of the rest that are to come along.

    A target for which nothing is chosen keeps its glyph if the new cast has that. Otherwise it is
    bound at random to one of that cast, or to the borrowed entity itself.
    """
    leader = party.entities[0]
    companions = {one.glyph: one for one in party.entities[1:]}
    known = [entity.glyph for entity in into.entities]
    newcomers = [leader]
    bindings = {leader.glyph: ITSELF}
    for newcomer in newcomers:  # grows as it goes
        for target in newcomer.mentions:
            if target in bindings:
                continue
            usual = target if target in known else random.choice([*known, ITSELF])
            binding = bindings[target] = chosen.get(target, usual)
            if binding == ALONG and target in companions:
                newcomers.append(companions[target])
            elif binding != ITSELF and binding not in known:
                raise ValueError(f"{quote(target)} cannot be bound to {quote(binding)}")
    inward = {target: leader.glyph if to == ITSELF else target for target, to in bindings.items()}
    outward = {target: to for target, to in bindings.items() if to in known}
    coming = replace(party, entities=tuple(rebind(one, inward) for one in newcomers))
    imported = import_entities(into, coming, outward)
    del bindings[leader.glyph]
    return Borrowed(imported.fortress, imported.glyphs, bindings)
