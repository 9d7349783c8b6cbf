"""Breeds a fortress: small changes that show in its runs, and that do it no harm."""

import random
import re
from collections import Counter
from collections.abc import Collection, Hashable
from typing import NamedTuple

from fortress.engine.inputs import seeded_random
from fortress.model.checks.diagnosis import diagnose
from fortress.model.comments import entity_without_comments
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.phrases import Action
from fortress.model.prose.differences import describe_changes
from fortress.model.prose.sentences import describe_machine, describe_node
from fortress.model.rules import Node, spell_list
from fortress.search.partner.breeding import mutations
from fortress.search.partner.breeding.recruiting import learn
from fortress.search.partner.judging.levels import put_back, swapped
from fortress.search.partner.judging.notes import with_true_notes
from fortress.search.partner.judging.observations import tell_gains, tell_losses
from fortress.search.partner.judging.trials import SECOND, TrialResult, Trials, require_triable
from fortress.search.partner.results import OFFERED, Variation
from fortress.work import Work

_BUDGET = 1.2 * SECOND
_MOST_TRIES = 200
_SEEDS = 4
_NUMBERS = re.compile(r"-?\d+(?: ticks?)?")
_SAMENESS = 0.8  # what a variation loses for each chosen one that shares its change or its entity


class _Child(NamedTuple):
    merit: float
    fortress: Fortress
    traits: tuple[str, str]  # its change, and its entity


def breed(
    draft: Fortress, seed: str, locked: Collection[str], lock_map: bool, level: int = 1
) -> Work[list[Variation]]:
    world = swapped(draft, level)
    require_triable(world)
    kept = [world.entity(glyph) for glyph in locked]
    free = [entity for entity in world.entities if entity not in kept]
    menu: dict[mutations.Change, int] = {} if lock_map else {mutations.rebuild: 2}
    if free:
        menu |= {learn: 10} | mutations.OF_RULES | ({} if lock_map else mutations.OF_PLACES)
    if not menu:
        raise ValueError("everything is locked: unlock an entity or the map")
    yield 0.0
    rng = seeded_random(seed)
    trials = Trials(rng, _BUDGET, level=level)
    seeds = trials.fresh_seeds(_SEEDS)
    parent = trials.run(world, seeds)
    tried = {_essence(world)}
    children = []
    for tries in range(_MOST_TRIES):
        if trials.spent == 1:
            break
        change = mutations.draw(rng, menu)
        entity = rng.choice(free or world.entities)
        child = change(rng, world, entity)
        allowed = all(one in child.entities for one in kept)
        essence = _essence(child)
        if allowed and essence not in tried and not mutations.breeds_players(child, world):
            tried.add(essence)
            report = trials.attempt(child, seeds)
            if report and _shows(report, parent):
                traits = change.__name__, entity.glyph
                children.append(_Child(_merit(rng, report, parent), child, traits))
        yield max(trials.spent, tries / _MOST_TRIES)
    return _most_varied(trials, draft, children)


def _essence(world: Fortress) -> Hashable:
    """All that a change can alter, less the comments."""
    places = tuple((one.glyph, one.x, one.y) for one in world.instances)
    return tuple(map(entity_without_comments, world.entities)), world.map, places


def _shows(child: TrialResult, parent: TrialResult) -> bool:
    """Whether it runs differently, and uses every node that it gained."""
    differs = (child.met != parent.met).any()
    return bool(differs) and len(child.unvisited()[0]) <= len(parent.unvisited()[0])


def _merit(rng: random.Random, child: TrialResult, parent: TrialResult) -> float:
    lost = (parent.survival - child.survival).clip(0).sum() + max(parent.lasted - child.lasted, 0)
    gained = min(max(child.interactions - parent.interactions, -2), 2)
    in_rules = child.fortress.entities != parent.fortress.entities
    return float(0.5 * gained + in_rules - 4 * lost + 2 * rng.random())


def _most_varied(trials: Trials, draft: Fortress, children: list[_Child]) -> list[Variation]:
    chosen: list[Variation] = []
    seen = Counter[str]()
    warnings = len(diagnose(draft))
    seeds = trials.fresh_seeds()
    before = trials.sample(swapped(draft, trials.level), seeds)

    def freshness(child: _Child) -> float:
        return child.merit - _SAMENESS * sum(seen[trait] for trait in child.traits)

    while children and len(chosen) < OFFERED:
        children.sort(key=freshness)
        _, child, traits = children.pop()
        whole = put_back(child, draft, trials.level)
        said = describe_changes(draft, whole)
        if not said or len(diagnose(whole)) > warnings:
            continue
        summary = _summary(before, trials.sample(child, seeds), said[0])
        if all(summary != earlier.summary for earlier in chosen):
            noted = put_back(with_true_notes(child, trials), draft, trials.level)
            chosen.append(Variation(noted, summary, said))
            seen.update(traits)
    return chosen


def _summary(before: TrialResult, after: TrialResult, first_change: str) -> str:
    """What was lost and then what was gained: as seen in the runs, or else as the rules have it."""
    parent, child = before.fortress, after.fortress
    lost = tell_losses(after, before) or _tell_actions(parent, child, "can no longer")
    gained = tell_gains(after, parent) or _tell_actions(child, parent, "can now")
    sentences = [lost, gained]
    if not gained and not _tell_actions(parent, child, "can no longer"):
        sentences.insert(0, _tell_rule_lost(parent, child) or first_change)
    return " ".join(filter(None, sentences))


def _tell_rule_lost(parent: Fortress, child: Fortress) -> str:
    """The first that went, or that has another number."""
    for old, new in zip(parent.entities, child.entities, strict=True):
        had, has = (describe_machine(one, parent.labels()) for one in (old, new))
        for rule in (rule for rule in had if rule not in has):
            alike = (one for one in has if _NUMBERS.sub("", one) == _NUMBERS.sub("", rule))
            heir = next((one for one in alike if one not in had), None)
            return (
                f"{old.label}: “{rule}” became “{heir}”" if heir else f"{old.label} lost “{rule}”"
            )
    return ""


def _tell_actions(world: Fortress, other: Fortress, words: str) -> str:
    """Those that one of its cast has, and lacks in the other fortress."""
    for entity, counterpart in zip(world.entities, other.entities, strict=True):
        shared = _abilities(counterpart)
        reactions = (Node.of(rule.then) for rule in entity.whenever)
        own = [node for node in (*entity.nodes, *reactions) if str(node) not in shared]
        if own:
            actions = (describe_node(node, world.labels(), "do") for node in own)
            return f"{entity.label} {words} {' or '.join(actions)}."
    return ""


def _abilities(entity: Entity) -> set[str]:
    """Its actions, and the plain ones that are part of them: one that pushes also wanders."""
    actions = [phrase for _, phrase in entity.walk() if isinstance(phrase, Action)]
    plain = {action.word.without_target or "idle" for action in actions}
    lists = (spell_list(rule.then) for rule in entity.whenever)
    return {"idle", *plain, *map(str, actions), *map(str, entity.nodes), *lists}
