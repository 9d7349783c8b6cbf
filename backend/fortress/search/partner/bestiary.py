"""Who might be found where, and what befits them. Names and looks are the examples' own."""

import json
import random
import string
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path

from fortress.examples import load_examples
from fortress.model.editing import with_entity
from fortress.model.fortress import Entity, Fortress, Node
from fortress.model.importing import spare_glyphs
from fortress.search.partner.changes import behave
from fortress.search.partner.ideas import Role

_TABLE = json.loads(Path(__file__).with_suffix(".json").read_bytes())
PLACES: dict[str, dict[Role, list[str]]] = _TABLE["places"]
NAMES = {name for roles in PLACES.values() for names in roles.values() for name in names}
# The behaviours that one of a role may have toward another, so that no rabbit hunts a wolf.
_MANNERS: dict[Role, dict[str, list[str]]] = _TABLE["manners"]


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
    taken, initial = fortress.labels(), entity.label[0]
    initials = initial + initial.swapcase() if initial in string.ascii_letters else ""
    return next(c for c in chain(entity.glyph, initials, spare_glyphs(taken)) if c not in taken)


def befit(
    rng: random.Random, fortress: Fortress, roles: Mapping[str, Role], glyph: str, target: str
) -> Fortress:
    """Give one entity a behaviour toward another that suits their roles, if there is any."""
    manners = _MANNERS[roles[glyph]]["itself" if target == glyph else roles[target]]
    return behave(fortress, rng.choice(manners), glyph, target) if manners else fortress


@cache
def _models() -> dict[str, Entity]:
    return {
        entity.name: replace(entity, colour=example.colours()[entity.glyph])
        for example in load_examples().values()
        for entity in example.entities
    }
