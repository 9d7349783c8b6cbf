"""Keeps numbers' names in order when entities move between casts, or change their targets."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from fortress.model.edits.machines import distinct
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.phrases import Expression, Phrase
from fortress.model.rules import Number
from fortress.model.vocabulary import LIMITS


def numbers_used(entities: Iterable[Entity], numbers: Iterable[Number]) -> tuple[Number, ...]:
    """Those of these world numbers that the entities name."""
    names = {name for entity in entities for _, phrase in entity.walk() for name in phrase.numbers}
    return tuple(number for number in numbers if number.name in names)


def others_numbers(entities: Iterable[Entity]) -> Iterator[tuple[str, str]]:
    """The name and the glyph of each `N of c`."""
    for entity in entities:
        for _, phrase in entity.walk():
            for inner in phrase.walk():
                if isinstance(inner, Expression) and inner.number and inner.target:
                    yield inner.number, inner.target


def renamed_for(host: Fortress, guest: Fortress) -> Fortress:
    """The guest's entities and the world numbers that they use, under names that suit the host.

    A name that both have for the same kind of number is spelt as the host does, and so is shared.
    One that is the world's in one and an entity's own in the other is changed.
    """
    hosts_world = _spellings(number.name for number in host.numbers)
    hosts_own = _spellings(_own_names(host.entities))
    numbers = numbers_used(guest.entities, guest.numbers)
    world = _spellings(number.name for number in numbers)
    own = _spellings(_own_names(guest.entities))
    taken = {*hosts_world, *hosts_own, *world, *own}
    names = {}
    for folded, name in (own | world).items():
        alike, unlike = (hosts_world, hosts_own) if folded in world else (hosts_own, hosts_world)
        names[folded] = _spare_name(name, taken) if folded in unlike else alike.get(folded, name)
        taken.add(names[folded].casefold())
    return Fortress(
        entities=tuple(_renamed(entity, names) for entity in guest.entities),
        numbers=tuple(replace(one, name=names[one.name.casefold()]) for one in numbers),
    )


def without_missing_numbers(entity: Entity, cast: Iterable[Entity]) -> Entity:
    """With 0 for each `N of c` whose `c` has no such number, as it is where there is no `c`."""
    declared = {(number.name, one.glyph) for one in cast for number in one.numbers}
    missing = set(others_numbers([entity])) - declared
    if not missing:
        return entity

    def mended(value: Any) -> Any:  # noqa: ANN401
        if isinstance(value, Expression) and (value.number, value.target) in missing:
            return 0
        if not isinstance(value, Phrase):
            return value
        return replace(value, **{slot.field: mended(one) for slot, one in value.arguments})

    entity = entity.map_phrases(mended)
    return replace(entity, edges=distinct(entity.edges))


def _own_names(entities: Collection[Entity]) -> list[str]:
    declared = [number.name for entity in entities for number in entity.numbers]
    return declared + [name for name, _ in others_numbers(entities)]


def _spellings(names: Iterable[str]) -> dict[str, str]:
    return {name.casefold(): name for name in names}


def _spare_name(name: str, taken: Collection[str]) -> str:
    endings = (f"_{number}" for number in count(2))
    spares = (name[: LIMITS.number_name - len(ending)] + ending for ending in endings)
    return next(spare for spare in spares if spare.casefold() not in taken)


def _renamed(entity: Entity, names: Mapping[str, str]) -> Entity:
    def new(name: str) -> str:
        return names[name.casefold()]

    entity = entity.map_phrases(lambda phrase: phrase.map_numbers(new))
    numbers = tuple(replace(number, name=new(number.name)) for number in entity.numbers)
    return replace(entity, numbers=numbers, edges=distinct(entity.edges))
