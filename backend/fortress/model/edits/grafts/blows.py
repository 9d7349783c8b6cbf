"""The rules by which an entity is struck and worn down.

A new Sword has no turn until the next tick, so it is the target that feels the blow.
"""

from collections.abc import Sequence
from dataclasses import replace

from fortress.model.edits.grafts.rewards import DIE, extended, is_gain
from fortress.model.entity import Entity
from fortress.model.phrases import Action, Condition, Expression
from fortress.model.rules import Rule


def is_prize(action: Action, entity: Entity) -> bool:
    """A gain for the world, such as a point."""
    return is_gain(action) and not _owns(entity, action)


def _hurt_by(rule: Rule, entity: Entity) -> str | None:
    """The own number that the rule lowers, if any."""
    lowering = (
        one
        for one in rule.then
        if one.name == "change" and isinstance(one.value, int) and one.value < 0
    )
    return next((one.number for one in lowering if _owns(entity, one)), None)


def wound_from(victim: Entity, glyph: str) -> Rule | None:
    """The rule by which meeting that entity hurts it, if any."""
    return next((r for r in victim.whenever if glyph in r.contacts and _hurt_by(r, victim)), None)


def fears_blade(entity: Entity, glyph: str) -> bool:
    return any(str(rule.parts[0]) == f"finds {glyph} behind" for rule in entity.whenever)


def with_blows(victim: Entity, blade: str, scored: Sequence[Action]) -> Entity:
    """The blows come first, so that a hunter that is struck catches no one."""
    ways = (Condition("touch", blade), Condition("finds", blade, place="behind"))
    # A Sword lasts into a second tick, and must wound only once.
    once = Condition("=", left=Expression("age_of", target=blade), right=1)
    blows = [r for r in victim.whenever if r.parts[0] in ways and r.parts[1:] in ((), (once,))]
    if not blows:
        return victim
    actions = extended((), [*(one for rule in blows for one in rule.then), *scored])
    wounds = any(_hurt_by(rule, victim) for rule in blows)
    prize = [one for one in actions if is_prize(one, victim)]
    if wounds:
        actions = tuple(one for one in actions if one != DIE and one not in prize)
    settled = []
    for way in ways:
        old = next((rule for rule in blows if rule.parts[0] == way), Rule((way,), actions))
        settled.append(replace(old, parts=(way, once) if wounds else (way,), then=actions))
    others = (rule for rule in victim.whenever if rule not in blows)
    victim = replace(victim, whenever=(*settled, *others))
    return with_prize(victim, settled[1], blade, prize) if wounds else victim


def with_prize(victim: Entity, wound: Rule, glyph: str, prize: Sequence[Action]) -> Entity:
    """It is won by the wound that kills."""
    if not prize:
        return victim
    spent = Condition("=", left=Expression("number", number=_hurt_by(wound, victim)), right=0)
    added = Rule((Condition("nextTo", glyph), spent), extended((), prize))
    rules = list(victim.whenever)
    askings = [rule.asks for rule in rules]
    if added.asks in askings:
        place = askings.index(added.asks)
        rules[place] = replace(rules[place], then=extended(rules[place].then, prize))
    else:
        rules.insert(askings.index(wound.asks) + 1, added)
    return replace(victim, whenever=tuple(rules))


def _owns(entity: Entity, action: Action) -> bool:
    return any(number.name == action.number for number in entity.numbers)
