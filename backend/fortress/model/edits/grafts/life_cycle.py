"""One that both eats and breeds does so in measure, or it would wipe out its food and starve."""

from dataclasses import replace
from functools import reduce

from fortress.model.edits.grafts.rewards import rewritten
from fortress.model.entity import Entity
from fortress.model.phrases import Action, Condition, Expression
from fortress.model.rules import Rule

# The energy in a meal, and the most that it holds: as the table has it, and for a breeder.
_BREEDERS_MEAL = 100
_MEALS = (30, _BREEDERS_MEAL)
_HUNGRY_BELOW = 20
_FERTILE_FROM = 25
_FOOD_PER_HEAD = 2
_CLONE = Action("clone")


def breeding_on_food(entity: Entity) -> Entity:
    stores = (n for n in entity.numbers if n.name.lower().startswith("energy") and n.most in _MEALS)
    if not (store := next(stores, None)):
        return entity
    energy = Expression("number", number=store.name)
    halving = Action("set", number=store.name, value=Expression("/", left=energy, right=2))
    gains = [Action("change", number=store.name, value=size) for size in _MEALS]
    meals = [rule for rule in entity.whenever if _food(rule) and set(gains) & set(rule.then)]
    births = [
        rule
        for rule in entity.whenever
        if [one for one in rule.then if one != halving] == [_CLONE]
        if rule.parts[0].condition == "chance"
    ]
    if not meals or not births:
        return entity

    counts = (Expression("count", target=glyph) for glyph in dict.fromkeys(map(_food, meals)))
    food = reduce(lambda left, right: Expression("+", left=left, right=right), counts)
    needed = Expression("*", left=Expression("count", target=entity.glyph), right=_FOOD_PER_HEAD)
    hungry = Condition("<", left=energy, right=_HUNGRY_BELOW)
    fertile = Condition(">=", left=energy, right=_FERTILE_FROM)
    plenty = Condition(">", left=food, right=needed)

    def tied(rule: Rule) -> Rule:
        parts = rule.parts
        if rule in meals:
            then = tuple(gains[1] if one in gains else one for one in rule.then)
            return replace(rule, parts=(*parts, hungry) if len(parts) == 1 else parts, then=then)
        own = parts[: parts.index(fertile)] if fertile in parts else parts
        return replace(rule, parts=(*own, fertile, plenty), then=(halving, _CLONE))

    rules = rewritten(entity.whenever, (*meals, *births), tied)
    numbers = tuple(replace(n, most=_BREEDERS_MEAL) if n is store else n for n in entity.numbers)
    return replace(entity, whenever=rules, numbers=numbers)


def _food(rule: Rule) -> str | None:
    return next((one.target for one in rule.then if one.name == "take"), None)
