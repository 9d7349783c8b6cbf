"""Breeds a fortress: small changes that show in its runs, and that do it no harm."""

import random
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from fortress.engine.inputs import dice
from fortress.model.check import diagnose
from fortress.model.differences import describe_changes
from fortress.model.fortress import Entity, Fortress
from fortress.model.sentences import describe_action
from fortress.search.partner import changes
from fortress.search.partner.bestiary import befit
from fortress.search.partner.ideas import OFFERED, Variation
from fortress.search.partner.roles import roles_in
from fortress.search.partner.stories import tell_what_is_new
from fortress.search.partner.trials import SECOND, Report, Trials, require_triable
from fortress.work import Work

_BUDGET = 1.2 * SECOND
_MOST_TRIES = 200
_SEEDS = 4
_SAMENESS = 0.8  # what a variation loses for each chosen one that shares its change or its entity


class _Child(NamedTuple):
    merit: float
    report: Report
    traits: tuple[str, str]  # its change, and its entity


def breed(
    world: Fortress, seed: str, locked: Collection[str], lock_map: bool
) -> Work[list[Variation]]:
    require_triable(world)
    kept = [world.entity(glyph) for glyph in locked]
    free = [entity for entity in world.entities if entity not in kept]
    menu: dict[changes.Change, int] = {} if lock_map else {changes.rebuild: 2}
    if free:
        menu |= {_learn: 10} | changes.OF_RULES | ({} if lock_map else changes.OF_PLACES)
    if not menu:
        raise ValueError("everything is locked: unlock an entity or the map")
    yield 0.0
    rng = dice(seed)
    trials = Trials(rng, _BUDGET)
    seeds = trials.fresh_seeds(_SEEDS)
    parent, tried, children = trials.run(world, seeds), {world}, []
    for tries in range(_MOST_TRIES):
        if trials.spent == 1:
            break
        change, entity = changes.draw(rng, menu), rng.choice(free or world.entities)
        child = change(rng, world, entity)
        allowed = all(one in child.entities for one in kept)
        if allowed and child not in tried and not changes.breeds_players(child, world):
            tried.add(child)
            report = trials.attempt(child, seeds)
            if report and _shows(report, parent):
                traits = change.__name__, entity.glyph
                children.append(_Child(_merit(rng, report, parent), report, traits))
        yield max(trials.spent, tries / _MOST_TRIES)
    return _most_varied(parent, children)


def _learn(rng: random.Random, world: Fortress, entity: Entity) -> Fortress:
    other = rng.choice(world.entities)
    return befit(rng, world, roles_in(world.entities), entity.glyph, other.glyph)


def _shows(child: Report, parent: Report) -> bool:
    """Whether it runs differently, and uses every node that it gained."""
    differs = (child.met != parent.met).any()
    return bool(differs) and len(child.unvisited()[0]) <= len(parent.unvisited()[0])


def _merit(rng: random.Random, child: Report, parent: Report) -> float:
    lost = (parent.survival - child.survival).clip(0).sum() + max(parent.lasted - child.lasted, 0)
    gained = min(max(child.interactions - parent.interactions, -2), 2)
    in_rules = child.fortress.entities != parent.fortress.entities
    return float(0.5 * gained + in_rules - 4 * lost + 2 * rng.random())


def _most_varied(parent: Report, children: list[_Child]) -> list[Variation]:
    chosen: list[Variation] = []
    seen, warnings = Counter[str](), len(diagnose(parent.fortress))

    def freshness(child: _Child) -> float:
        return child.merit - _SAMENESS * sum(seen[trait] for trait in child.traits)

    while children and len(chosen) < OFFERED:
        children.sort(key=freshness)
        _, report, traits = children.pop()
        said = describe_changes(parent.fortress, report.fortress)
        summary = _summary(parent, report) or "".join(said[:1])
        is_new = said and all(summary != earlier.summary for earlier in chosen)
        if is_new and len(diagnose(report.fortress)) <= warnings:
            chosen.append(Variation(report.fortress, summary, said))
            seen.update(traits)
    return chosen


def _summary(parent: Report, child: Report) -> str:
    """What a changed entity was newly seen to do or to undergo, or else the actions that it has."""
    labels = child.fortress.labels()
    pairs = zip(parent.fortress.entities, child.fortress.entities, strict=True)
    for number, (old, new) in enumerate(pairs):
        if old == new:
            continue
        if news := tell_what_is_new(child, parent, number):
            return f"{new.label} changes. {news}"
        had, has = _actions(old, labels), _actions(new, labels)
        for words, these, those in (("can now", has, had), ("will no longer", had, has)):
            if deeds := [deed for deed in these if deed not in those]:
                return f"{new.label} {words} {' or '.join(deeds)}."
    return ""


def _actions(entity: Entity, labels: dict[str, str]) -> list[str]:
    return [describe_action(node, labels, "do") for node in entity.nodes if node.action != "idle"]
