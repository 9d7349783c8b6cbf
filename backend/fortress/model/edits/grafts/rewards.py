"""What an entity gains by taking a target, it gains however it takes it."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from fortress.model.entity import Entity
from fortress.model.phrases import Action
from fortress.model.rules import Edge, Rule

DIE = Action("die")


def is_taking(action: Action, glyph: str) -> bool:
    return action.name == "take" and action.target == glyph


def is_gain(action: Action) -> bool:
    return action.name == "change" and isinstance(action.value, int) and action.value > 0


def extended(done: Iterable[Action], added: Iterable[Action]) -> tuple[Action, ...]:
    """With those of `added` that it lacks, and dying last."""
    actions = list(done)
    actions += [action for action in dict.fromkeys(added) if action not in actions]
    return tuple(sorted(actions, key=lambda action: action == DIE))


def rewritten(
    rules: Iterable[Rule], chosen: Collection[Rule], rewrite: Callable[[Rule], Rule]
) -> tuple[Rule, ...]:
    """A behaviour that is added again may come to ask what its first rule does, and joins it."""
    result: list[Rule] = []
    places: dict[str, int] = {}
    for old in rules:
        if old not in chosen:
            result.append(old)
        elif (rule := rewrite(old)).asks in places:
            first = result[places[rule.asks]]
            result[places[rule.asks]] = replace(first, then=extended(first.then, rule.then))
        else:
            places[rule.asks] = len(result)
            result.append(rule)
    return tuple(result)


def sharing_rewards(entity: Entity, glyph: str) -> Entity:
    def takes(line: Rule | Edge) -> bool:
        actions = line.then
        if isinstance(line, Edge) and line.source != line.destination:
            actions += entity.nodes[line.destination].actions
        senses = any(part.target == glyph and not part.negated for part in line.parts)
        return senses and any(is_taking(action, glyph) for action in actions)

    taking = filter(takes, entity.whenever)
    gains = [action for rule in taking for action in rule.then if is_gain(action)]

    def rewarded(line: Rule | Edge) -> tuple[Action, ...]:
        lacking = [gain for gain in gains if all(one.number != gain.number for one in line.then)]
        return extended(line.then, lacking) if lacking and takes(line) else line.then

    return replace(
        entity,
        edges=tuple(replace(edge, then=rewarded(edge)) for edge in entity.edges),
        whenever=tuple(replace(rule, then=rewarded(rule)) for rule in entity.whenever),
    )
