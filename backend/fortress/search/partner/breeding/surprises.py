"""Evolves small worlds from ready-made behaviours, for staying alive and mingling."""

import math
import random
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from fortress.engine.codes import EventCode, StatusCode
from fortress.engine.inputs import seeded_random
from fortress.model.checks.diagnosis import diagnose
from fortress.model.edits.machines import keep_only, pruned
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, blank_map
from fortress.search.partner.bestiary import PLACES
from fortress.search.partner.breeding import mutations
from fortress.search.partner.breeding.recruiting import add_fitting_behaviour, recruit
from fortress.search.partner.judging.notes import write_notes
from fortress.search.partner.judging.trials import SECOND, TICKS, TrialResult, Trials
from fortress.search.partner.results import OFFERED, Role
from fortress.work import Work

MOST_NODES = 5
_BUDGET = 0.18 * SECOND  # for each world
_FOUNDING = 0.3  # the share of it that goes to drawing worlds afresh
_FINALISTS = 3
_TWEAKS: dict[mutations.Change, int] = {
    mutations.retune: 4,
    mutations.forget: 2,
    **mutations.OF_PLACES,
}
_COMMONNESS: dict[Role, float] = {"enemy": 0.5, "bystander": 1.2, "item": 1.6, "decoration": 0.6}
_MOODS = (
    ("Sleepy", "Quiet", "Misty", "Gentle", "Drowsy", "Still"),
    ("Little", "Old", "Hidden", "Moonlit", "Far", "Curious"),
    ("Busy", "Wild", "Restless", "Teeming", "Noisy", "Frantic"),
)


class _Plot(NamedTuple):
    """What a world is built around: one role's behaviour toward another, and how that shows."""

    lead: Role
    behaviour: str
    partner: Role
    event: EventCode


_PLOTS = (
    _Plot("enemy", "hunt", "bystander", EventCode.TOOK),
    _Plot("bystander", "create", "item", EventCode.ADDED),
    _Plot("bystander", "flee", "enemy", EventCode.FLED),
    _Plot("bystander", "collect", "item", EventCode.TOOK),
    _Plot("decoration", "create", "bystander", EventCode.ADDED),
    _Plot("item", "be pushed", "bystander", EventCode.PUSHED),
)


class _Draft(NamedTuple):
    merit: float
    world: Fortress
    roles: dict[str, Role]


@dataclass(frozen=True)
class _Request:
    busy: float
    many: float
    plot: _Plot
    place: str

    @property
    def population(self) -> float:
        return 7 * 6**self.many

    @property
    def activity(self) -> float:
        """The share of turns in which something happens."""
        return 0.12 + 0.68 * self.busy


def surprise(seed: str, busy: float, many: float) -> Work[list[Fortress]]:
    for name, value in (("busy", busy), ("many", many)):
        if not 0 <= value <= 1:
            raise ValueError(f"{name} must be from 0 to 1")
    rng = seeded_random(seed)
    worlds = list[Fortress]()
    plots = rng.sample(_PLOTS, OFFERED)
    places = rng.sample(list(PLACES), OFFERED)
    moods = rng.sample(_MOODS[round(2 * busy)], OFFERED)
    for plot, place, mood in zip(plots, places, moods, strict=True):
        world = None
        while world is None:
            yield len(worlds) / OFFERED
            world = _evolve(rng, _Request(busy, many, plot, place))
        worlds.append(replace(world, name=f"{mood} {place}"))
    return worlds


def _evolve(rng: random.Random, request: _Request) -> Fortress | None:
    """Draw worlds, climb from the best, and let fresh seeds pick among the last few steps."""
    trials = Trials(rng, _BUDGET)
    seeds = trials.fresh_seeds(3)
    climb = list[_Draft]()
    while trials.spent < 1:
        best = climb[-1] if trials.spent >= _FOUNDING else None
        world, roles = (_changed(rng, best), best.roles) if best else _founded(rng, request)
        if not best or world != best.world:
            report = trials.attempt(world, seeds)
            merit = _merit(report, request) if report else -math.inf
            if not climb or merit >= climb[-1].merit:
                climb.append(_Draft(merit, world, roles))
    seeds = trials.fresh_seeds(8)
    trimmed = (_trimmed(trials.run(draft.world, seeds)) for draft in climb[-_FINALISTS:])
    reports = [trials.run(world, seeds) for world in trimmed if not diagnose(world)]
    for report in sorted(filter(_is_lively, reports), key=lambda report: -_merit(report, request)):
        if notes := write_notes(trials.sample(report.fortress, seeds)):
            return replace(report.fortress, notes=notes)
    return None


def _founded(rng: random.Random, request: _Request) -> tuple[Fortress, dict[str, Role]]:
    kinds = min(max(round(2.4 + 2.2 * request.many + rng.uniform(-0.8, 0.8)), 2), 5)
    height = 8 + 2 * round(2 * request.many)
    world = Fortress(seed=str(rng.randrange(1, 1000)), map=blank_map(2 * height, height))
    for _ in range(rng.randint(1, height // 2)):
        world = mutations.rebuild(rng, world)
    parts = [request.plot.lead, request.plot.partner]
    spare: list[Role] = ["enemy", "bystander", "item", "item", "decoration"]
    # The busier it is, the more of them move.
    spare.sort(
        key=lambda role: rng.random() - (request.busy - 0.5) * (role in ("enemy", "bystander"))
    )
    parts += spare[: kinds - 2]
    for role in parts:
        world = recruit(rng, world, role, request.place)
    roles = dict(zip(world.labels(), parts, strict=True))
    world = mutations.with_behaviour(world, request.plot.behaviour, *list(roles)[:2])
    for glyph, role in roles.items():
        for _ in range(2):
            world = _if_readable(
                add_fitting_behaviour(rng, world, roles, glyph, rng.choice(list(roles))), world
            )
        share = request.population / kinds * rng.uniform(0.4, 1.2) * _COMMONNESS[role]
        world = mutations.scattered(rng, world, glyph, max(round(share), 1))
    return world, roles


def _changed(rng: random.Random, draft: _Draft) -> Fortress:
    _, world, roles = draft
    for _ in range(rng.randint(1, 2)):
        entity, other = rng.choices(world.entities, k=2)
        if rng.random() < 0.4:
            world = _if_readable(
                add_fitting_behaviour(rng, world, roles, entity.glyph, other.glyph), world
            )
        else:
            world = mutations.draw(rng, _TWEAKS)(rng, world, entity)
    return world


def _if_readable(changed: Fortress, world: Fortress) -> Fortress:
    sizes = (len(one.nodes) + len(one.whenever) for one in changed.entities)
    return changed if max(sizes) <= MOST_NODES else world


def _merit(report: TrialResult, request: _Request) -> float:
    runs, lives, met = report.tally.runs, report.tally.lives, report.met
    kinds = len(met)
    turns = max(int(runs["turns"].sum()), 1)
    pairs = met.any(axis=2) & ~np.eye(kinds, dtype=np.bool)
    events = met.sum(axis=(0, 1))[: len(EventCode)]
    crowding = math.log(turns / int(runs["ticks"].sum()) / request.population)
    births = int(events[[EventCode.CLONED, EventCode.ADDED, EventCode.BECAME]].sum()) / len(runs)
    return float(
        4
        * (
            (runs["status"] == StatusCode.RUNNING) * np.minimum(runs["late_meetings"] / 10, 1)
        ).mean()
        + 4 * (lives["last_seen"] > 0.9 * TICKS).mean()
        + 3 * report.tally.nodes.mean()
        + 2 * (pairs.any(axis=0) | pairs.any(axis=1)).mean()
        + 2 * min(report.interactions / (2 * kinds + 1), 1)
        + min(events[request.plot.event] / len(runs) / 5, 1)
        + min(births / request.population, 1)
        - 3 * crowding**2
        - 4 * abs(events.sum() / turns - request.activity)
    )


def _is_lively(report: TrialResult) -> bool:
    return report.lasted == 1 and bool(report.tally.runs["late_meetings"].all())


def _trimmed(report: TrialResult) -> Fortress:
    """Without the nodes and edges that no run used."""
    nodes, edges = report.unvisited()

    def trim(entity: Entity) -> Entity:
        used = [n for n in range(len(entity.nodes)) if n == 0 or (entity.glyph, n) not in nodes]
        ways = [n for n in range(len(entity.edges)) if (entity.glyph, n) not in edges]
        return pruned(keep_only(entity, used, ways))

    return replace(report.fortress, entities=tuple(map(trim, report.fortress.entities)))
