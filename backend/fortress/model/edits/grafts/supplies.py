"""What a behaviour brings with it: the entities and the numbers that its rules name."""

from dataclasses import replace
from itertools import chain, count

from fortress.model.checks.advice import present_glyphs
from fortress.model.edits.grafts.binding import Row, read_number
from fortress.model.edits.importing import spare_glyphs
from fortress.model.edits.machines import with_entity
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.looks import Sprite
from fortress.model.rules import Node, Number
from fortress.model.vocabulary import LIMITS, Effect


def with_helpers(
    fortress: Fortress, row: Row, glyph: str, target: str
) -> tuple[Fortress, dict[str, str]]:
    """Also gives the glyph for each helper's role."""
    glyphs = {}
    for role, form in row.get("helpers", {}).items():
        owner = fortress.entity(glyph)
        others = [one for one in fortress.entities if one is not owner]
        serving = (one for one in others if _serves(one, form, owner))
        namesakes = (one for one in others if one.glyph != target and one.name == form["name"])
        unused = (one for one in namesakes if _is_unused(one, fortress))
        helper = next(chain(serving, unused), None)
        if helper is None:
            helper = _new_helper(fortress, form, owner)
            fortress = with_entity(fortress, helper)
        glyphs[role] = helper.glyph
    return fortress, glyphs


def _serves(entity: Entity, form: Row, owner: Entity) -> bool:
    if not form.get("own"):
        return bool(entity.name == form["name"])
    return entity.name.endswith(form["name"]) and entity.glyph in owner.targets(Effect.CREATES)


def _is_unused(entity: Entity, fortress: Fortress) -> bool:
    """Its maker has named it, and perhaps drawn it, but has not yet given it rules or a place."""
    is_blank = list(map(str, entity.nodes)) == ["idle"] and not (entity.edges or entity.whenever)
    return is_blank and entity.glyph not in present_glyphs(fortress)


def _new_helper(fortress: Fortress, form: Row, owner: Entity) -> Entity:
    taken = fortress.labels()
    glyph = next(spare_glyphs(taken)) if form["glyph"] in taken else form["glyph"]
    name = form["name"]
    if name in taken.values():
        name = f"{owner.label[: LIMITS.name - len(name) - 1].strip()} {name}"
    usual = Sprite(**form["sprite"])
    recoloured = (Sprite(**{**form["sprite"], "colours": c}) for c in form.get("recolours", ()))
    worn = [one.sprite for one in fortress.entities]
    sprite = next((one for one in (usual, *recoloured) if one not in worn), usual)
    colour = form["colour"] if sprite == usual else sprite.colours[0]
    return Entity(glyph, (Node("idle"),), name=name, colour=colour, sprite=sprite)


def with_numbers(fortress: Fortress, row: Row, glyph: str) -> tuple[Fortress, dict[str, str]]:
    """Also gives the name that each has in this fortress."""
    names = {}
    entity = fortress.entity(glyph)
    owned = tuple(number for one in fortress.entities for number in one.numbers)
    own, world = entity.numbers, fortress.numbers
    for usual in map(read_number, row.get("numbers", ())):
        names[usual.name] = _name_for(usual.name, alike=owned, unlike=world)
        own = _declaring(own, replace(usual, name=names[usual.name]))
    for usual in map(read_number, row.get("world_numbers", ())):
        names[usual.name] = _name_for(usual.name, alike=world, unlike=owned)
        world = _declaring(world, replace(usual, name=names[usual.name]))
    if not names:
        return fortress, names
    return with_entity(replace(fortress, numbers=world), replace(entity, numbers=own)), names


def _name_for(usual: str, alike: tuple[Number, ...], unlike: tuple[Number, ...]) -> str:
    """A name has one spelling, and is either the world's or the entities' own."""
    barred = {number.name.casefold() for number in unlike}
    names = chain([usual], (f"{usual}_{n}" for n in count(2)))
    name = next(name for name in names if name not in barred)
    return next((number.name for number in alike if number.name.casefold() == name), name)


def _declaring(numbers: tuple[Number, ...], new: Number) -> tuple[Number, ...]:
    return numbers if any(one.name == new.name for one in numbers) else (*numbers, new)
