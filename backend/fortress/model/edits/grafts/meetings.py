"""Keeps the rules of two entities that meet in agreement with each other."""

from collections.abc import Iterable
from dataclasses import replace

from fortress.model.edits.machines import with_entity, with_machine
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.phrases import Action, Condition
from fortress.model.rules import Conditional, Rule
from fortress.model.vocabulary import Effect

_DIE = Action("die")


def within_reach(rule: Rule, entity: Entity, fortress: Fortress) -> Rule:
    """Nothing can step into a solid entity's cell to touch it."""
    for other in fortress.entities:
        if _is_touch(rule, other.glyph) and (other.solid or (entity.solid and other.moves)):
            return _from_next_door(rule, other.glyph)
    return rule


def turned_solid(fortress: Fortress, glyph: str) -> Fortress:
    """Whoever used to walk into it now meets it from next door."""
    fortress = with_entity(fortress, replace(fortress.entity(glyph), solid=True))
    for walker in fortress.entities:
        if walker.moves:
            for one, other in ((walker.glyph, glyph), (glyph, walker.glyph)):
                fortress = with_entity(fortress, _meeting_next_door(fortress.entity(one), other))
    return fortress


def with_fair_meeting(fortress: Fortress, catcher_glyph: str, victim_glyph: str) -> Fortress:
    """One with health is hurt, and not taken outright. A player cannot slip through its catcher."""
    catcher, victim = fortress.entity(catcher_glyph), fortress.entity(victim_glyph)
    if any(_hurts(rule, victim) for rule in victim.whenever if catcher.glyph in rule.contacts):
        fortress = with_entity(fortress, _sparing(catcher, victim.glyph))
        return with_entity(fortress, _outlasting(victim, catcher.glyph))
    catches = any(
        _is_touch(rule, victim.glyph) and victim.glyph in rule.targets(Effect.REMOVES)
        for rule in catcher.whenever
    )
    reacts = any(catcher.glyph in rule.contacts for rule in (*victim.edges, *victim.whenever))
    if catches and victim.playable and not catcher.playable and not reacts:
        caught = Rule((Condition("touch", catcher.glyph),), (_DIE,))
        return with_entity(fortress, replace(victim, whenever=(*victim.whenever, caught)))
    return fortress


def _is_touch(rule: Conditional, glyph: str) -> bool:
    return rule.asks == f"touch {glyph}"


def _from_next_door(rule: Rule, glyph: str) -> Rule:
    at_hand = Action("take", glyph, place="here")
    then = (replace(one, place=f"to {glyph}") if one == at_hand else one for one in rule.then)
    return replace(rule, parts=(Condition("nextTo", glyph),), then=tuple(then))


def _meeting_next_door(entity: Entity, glyph: str) -> Entity:
    touches = [edge for edge in entity.edges if str(edge) == f"touch {glyph}"]
    # Written first, they are still tried before the other `nextTo` edges.
    first = [replace(edge, condition="nextTo") for edge in touches]
    edges = [*first, *(edge for edge in entity.edges if edge not in touches)]
    rules = (_from_next_door(r, glyph) if _is_touch(r, glyph) else r for r in entity.whenever)
    return replace(with_machine(entity, entity.nodes, edges), whenever=tuple(rules))


def _hurts(rule: Rule, entity: Entity) -> bool:
    own = {number.name for number in entity.numbers}
    return any(
        one.name == "change" and one.number in own and isinstance(one.value, int) and one.value < 0
        for one in rule.then
    )


def _sparing(catcher: Entity, glyph: str) -> Entity:
    """A bullet that only took it and died flies on, so that it can be felt."""

    def spared(rule: Rule) -> Rule:
        then = tuple(one for one in rule.then if not (one.name == "take" and one.target == glyph))
        is_spent = then != rule.then and all(one == _DIE for one in then)
        return replace(rule, then=() if is_spent else then)

    return _with_rules(catcher, map(spared, catcher.whenever))


def _outlasting(victim: Entity, glyph: str) -> Entity:
    def outlasted(rule: Rule) -> Rule:
        if not _is_touch(rule, glyph):
            return rule
        return replace(rule, then=tuple(one for one in rule.then if one != _DIE))

    return _with_rules(victim, map(outlasted, victim.whenever))


def _with_rules(entity: Entity, rules: Iterable[Rule]) -> Entity:
    return replace(entity, whenever=tuple(rule for rule in rules if rule.then))
