"""An entity and its weapon score alike for killing a target."""

from collections.abc import Iterable
from dataclasses import replace

from fortress.model.edits.grafts.blows import (
    fears_blade,
    is_prize,
    with_blows,
    with_prize,
    wound_from,
)
from fortress.model.edits.grafts.rewards import DIE, extended, is_taking, rewritten
from fortress.model.edits.machines import with_entity
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.phrases import Action, Condition
from fortress.model.rules import Rule
from fortress.model.vocabulary import Effect


def scoring_by_weapons(fortress: Fortress, wielder_glyph: str, victim_glyph: str) -> Fortress:
    for weapon in _weapons(fortress, wielder_glyph, victim_glyph):
        fortress = _sharing_prize(fortress, wielder_glyph, weapon.glyph, victim_glyph)
        fortress = _sharing_prize(fortress, weapon.glyph, wielder_glyph, victim_glyph)
        wielder, victim = fortress.entity(wielder_glyph), fortress.entity(victim_glyph)
        if fears_blade(victim, weapon.glyph):
            fortress = with_entity(fortress, _yielding_to_blade(wielder, victim, weapon.glyph))
    return fortress


def kills_only_by_weapon(fortress: Fortress, wielder: Entity, victim: Entity) -> bool:
    """It takes none of them itself, and so should not start to: the weapon would be pointless."""
    return not any(_takes(rule, victim) for rule in wielder.whenever) and any(
        any(_takes(rule, victim) for rule in weapon.whenever)
        or fears_blade(victim, weapon.glyph)
        or wound_from(victim, weapon.glyph)
        for weapon in _weapons(fortress, wielder.glyph, victim.glyph)
    )


def _weapons(fortress: Fortress, wielder: str, victim: str) -> list[Entity]:
    """A weapon is aimed, unlike offspring."""
    actions = (action for rule in fortress.entity(wielder).whenever for action in rule.then)
    aimed = {one.target for one in actions if one.has(Effect.CREATES) and one.place}
    return [one for one in fortress.entities if one.glyph in aimed - {wielder, victim}]


def scoring_once(victim: Entity) -> Entity:
    """Two that wound it may both be near as it dies, so it dies at the first prize."""
    kills = {
        place: {one.number for one in _prizes([rule], victim)}
        for place, rule in enumerate(victim.whenever)
        if _is_last_wound(rule)
    }
    rules = list(victim.whenever)
    for place, numbers in kills.items():
        kill = rules[place]
        is_shared = any(other != place and numbers & kills[other] for other in kills)
        death = next((r for r in rules if r.parts == kill.parts[1:] and DIE in r.then), None)
        if is_shared and death:
            rules[place] = replace(kill, then=extended(kill.then, death.then))
    return replace(victim, whenever=tuple(rules))


def _yielding_to_blade(wielder: Entity, victim: Entity, blade: str) -> Entity:
    """One that is struck lies there until the tick settles, and must not be picked up as well."""
    sheathed = Condition("nextTo", blade, negated=True)

    def guarded(rule: Rule) -> Rule:
        return replace(rule, parts=(*rule.parts, sheathed)) if len(rule.parts) == 1 else rule

    scoring = [r for r in wielder.whenever if _takes(r, victim) and _prizes([r], wielder)]
    return replace(wielder, whenever=rewritten(wielder.whenever, scoring, guarded))


def _is_last_wound(rule: Rule) -> bool:
    """As `with_prize` writes it."""
    return [(part.name, part.right) for part in rule.parts[1:]] == [("=", 0)]


def _takes(rule: Rule, victim: Entity) -> bool:
    return any(is_taking(action, victim.glyph) for action in rule.then)


def _prizes(rules: Iterable[Rule], owner: Entity) -> list[Action]:
    return [action for rule in rules for action in rule.then if is_prize(action, owner)]


def _prize_for(killer: Entity, victim: Entity) -> list[Action]:
    """It stands in the killer's rules, or in the victim's if that feels the blow."""
    takings = (rule for rule in killer.whenever if _takes(rule, victim))
    deaths = (
        rule
        for rule in victim.whenever
        if killer.glyph in rule.contacts and (_is_last_wound(rule) or DIE in rule.then)
    )
    return _prizes(takings, killer) + _prizes(deaths, victim)


def _sharing_prize(fortress: Fortress, giver: str, taker: str, victim_glyph: str) -> Fortress:
    killer, victim = fortress.entity(taker), fortress.entity(victim_glyph)
    paid = {one.number for one in _prize_for(killer, victim)}
    owed = [one for one in _prize_for(fortress.entity(giver), victim) if one.number not in paid]
    return with_entity(fortress, _awarding(killer, victim, owed)) if owed else fortress


def _awarding(killer: Entity, victim: Entity, prize: list[Action]) -> Entity:
    """Whichever of the two has the rule that kills."""
    if fears_blade(victim, killer.glyph):
        return with_blows(victim, killer.glyph, prize)
    if wound := wound_from(victim, killer.glyph):
        return with_prize(victim, wound, killer.glyph, prize)
    rules = (
        replace(rule, then=extended(rule.then, prize)) if _takes(rule, victim) else rule
        for rule in killer.whenever
    )
    return replace(killer, whenever=tuple(rules))
