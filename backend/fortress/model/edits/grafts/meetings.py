"""Keeps the rules of two entities that meet in agreement with each other."""

from collections.abc import Iterable
from dataclasses import replace

from fortress.model.edits.grafts.blows import (
    fears_blade,
    is_prize,
    with_blows,
    with_prize,
    wound_from,
)
from fortress.model.edits.grafts.rewards import DIE, is_taking
from fortress.model.edits.machines import with_entity, with_machine
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.phrases import Action, Condition
from fortress.model.rules import Conditional, Rule
from fortress.model.vocabulary import Effect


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
    wound = wound_from(victim, catcher.glyph)
    spared, prize = _sparing(catcher, victim.glyph)
    if fears_blade(victim, catcher.glyph):
        return with_entity(with_entity(fortress, spared), with_blows(victim, catcher.glyph, prize))
    if wound:
        victim = _outlasting(with_prize(victim, wound, catcher.glyph, prize), catcher.glyph)
        return with_entity(with_entity(fortress, spared), victim)
    catches = any(
        _is_touch(rule, victim.glyph) and victim.glyph in rule.targets(Effect.REMOVES)
        for rule in catcher.whenever
    )
    # The catcher sees to it, unless the sword gets there first.
    if victim.playable and any(fears_blade(catcher, g) for g in victim.targets(Effect.CREATES)):
        return with_entity(fortress, _outlasting(victim, catcher.glyph)) if catches else fortress
    reacts = any(catcher.glyph in rule.contacts for rule in (*victim.edges, *victim.whenever))
    if catches and victim.playable and not catcher.playable and not reacts:
        caught = Rule((Condition("touch", catcher.glyph),), (DIE,))
        return with_entity(fortress, replace(victim, whenever=(*victim.whenever, caught)))
    return fortress


def _is_touch(rule: Conditional, glyph: str) -> bool:
    return rule.asks == f"touch {glyph}"


def _from_next_door(rule: Rule, glyph: str) -> Rule:
    at_hand = Action("take", glyph, place="here")
    then = (replace(one, place=f"to {glyph}") if one == at_hand else one for one in rule.then)
    return replace(rule, parts=(Condition("nextTo", glyph), *rule.parts[1:]), then=tuple(then))


def _meeting_next_door(entity: Entity, glyph: str) -> Entity:
    touches = [edge for edge in entity.edges if str(edge) == f"touch {glyph}"]
    # Written first, they are still tried before the other `nextTo` edges.
    first = [replace(edge, condition="nextTo") for edge in touches]
    edges = [*first, *(edge for edge in entity.edges if edge not in touches)]
    touch = Condition("touch", glyph)
    rules = (_from_next_door(r, glyph) if r.parts[0] == touch else r for r in entity.whenever)
    return replace(with_machine(entity, entity.nodes, edges), whenever=tuple(rules))


def _sparing(catcher: Entity, glyph: str) -> tuple[Entity, list[Action]]:
    """A bullet flies on, so that it can be felt. Gives what it scored too, now for the kill."""
    prize: list[Action] = []

    def spared(rule: Rule) -> Rule:
        if not any(is_taking(one, glyph) for one in rule.then):
            return rule
        prize.extend(one for one in rule.then if is_prize(one, catcher))
        then = tuple(a for a in rule.then if not is_taking(a, glyph) and not is_prize(a, catcher))
        is_spent = all(one == DIE or one.name == "sound" for one in then)
        return replace(rule, then=() if is_spent else then)

    return _with_rules(catcher, map(spared, catcher.whenever)), prize


def _outlasting(victim: Entity, glyph: str) -> Entity:
    def outlasted(rule: Rule) -> Rule:
        if not _is_touch(rule, glyph):
            return rule
        return replace(rule, then=tuple(one for one in rule.then if one != DIE))

    return _with_rules(victim, map(outlasted, victim.whenever))


def _with_rules(entity: Entity, rules: Iterable[Rule]) -> Entity:
    return replace(entity, whenever=tuple(rule for rule in rules if rule.then))
