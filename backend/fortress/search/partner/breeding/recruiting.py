"""Adds an entity of the bestiary, with its looks, and behaviours that suit its role."""

import random
import string
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import chain

from fortress.examples import load_examples
from fortress.model.edits.importing import spare_glyphs
from fortress.model.edits.machines import with_entity
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.rules import Node
from fortress.model.vocabulary import AUTOMATIC_COLOURS
from fortress.search.partner.bestiary import MANNERS, PLACES
from fortress.search.partner.breeding.mutations import with_behaviour
from fortress.search.partner.judging.roles import roles_in
from fortress.search.partner.results import Role
from fortress.sprites.drawings import Drawing, library


def recruit(rng: random.Random, fortress: Fortress, role: Role, place: str) -> Fortress:
    """With one more entity, which only wanders or waits. It is from that place, if one is left."""
    taken = fortress.labels().values()
    near = [name for name in PLACES[place][role] if name not in taken]
    far = [name for roles in PLACES.values() for name in roles[role]]
    model = _models()[rng.choice(near or [name for name in far if name not in taken] or far)]
    home = Node("move" if role in ("enemy", "bystander") else "idle")
    looks = Entity(free_glyph(fortress, model), (home,), name=model.name)
    return with_entity(fortress, replace(looks, colour=model.colour, sprite=model.sprite))


def free_glyph(fortress: Fortress, entity: Entity) -> str:
    """Its own, or else its initial, or else any."""
    taken = fortress.labels()
    initial = entity.label[0]
    initials = initial + initial.swapcase() if initial in string.ascii_letters else ""
    return next(c for c in chain(entity.glyph, initials, spare_glyphs(taken)) if c not in taken)


def add_fitting_behaviour(
    rng: random.Random, fortress: Fortress, roles: Mapping[str, Role], glyph: str, target: str
) -> Fortress:
    """Give one entity a behaviour toward another that suits their roles, if there is any."""
    manners = MANNERS[roles[glyph]]["itself" if target == glyph else roles[target]]
    return with_behaviour(fortress, rng.choice(manners), glyph, target) if manners else fortress


def learn(rng: random.Random, world: Fortress, entity: Entity) -> Fortress:
    """A behaviour toward any one of the cast."""
    other = rng.choice(world.entities)
    return add_fitting_behaviour(rng, world, roles_in(world.entities), entity.glyph, other.glyph)


@cache
def _models() -> dict[str, Entity]:
    drawn = {
        one.name: Entity(one.name[0], (), name=one.name, colour=_ink_of(one), sprite=one.sprite)
        for one in library()
    }
    return drawn | {
        entity.name: replace(entity, colour=example.colours()[entity.glyph])
        for example in load_examples().values()
        for entity in example.entities
    }


def _ink_of(drawing: Drawing) -> str:
    """The first of its colours in which a glyph can be read."""
    return next((one for one in drawing.sprite.colours if one in AUTOMATIC_COLOURS), "grey")
