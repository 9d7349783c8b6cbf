"""Judges newcomers: whether each is seen to play its role, and what it does to the residents."""

import math
from enum import IntEnum, auto
from typing import NamedTuple, get_args

import numpy as np

from fortress.compiling.records import Table
from fortress.engine.codes import StatusCode
from fortress.model.checks.diagnosis import diagnose
from fortress.model.checks.validation import find_errors
from fortress.model.fortress import Fortress
from fortress.search.partner.breeding.mutations import breeds_players
from fortress.search.partner.judging.goals import is_game
from fortress.search.partner.judging.observations import CATCHES, VERBS, shown
from fortress.search.partner.judging.roles import may_play, prey_in
from fortress.search.partner.judging.trials import TrialResult, Trials
from fortress.search.partner.results import Role
from fortress.search.partner.suggesting.newcomers import Newcomer

_MOST_HARM = 0.2  # the share of runs in which a resident may newly die out, or a game be won
_HEAD_START = 5  # the fewest steps between an enemy and the player, on a map with room for that
_HANDLING = {CATCHES, ["push" in verb.events for verb in VERBS].index(True)}


class Fault(IntEnum):
    """Why a newcomer is dropped, in the order of asking."""

    UNFIT = auto()
    UNSEEN = auto()
    HARMFUL = auto()
    WINS = auto()
    UNSOUND = auto()


class Judged(NamedTuple):
    merit: float
    newcomer: Newcomer
    sample: TrialResult
    wiped_out: list[str]  # the labels of the prey that an enemy may leave none of


class Screening:
    """Compares newcomers with the fortress as it is, on the same seeds."""

    def __init__(self, trials: Trials, world: Fortress, seeds: Table, *, final: bool) -> None:
        self._trials, self._world, self._seeds, self._final = trials, world, seeds, final
        self._sample, self._endless = self._try_out(world)
        self._prey = {self._sample.number(glyph) for glyph in prey_in(world)}
        self._warnings = len(diagnose(world))
        self._passed: list[Judged] = []
        # For each role, what stopped the newcomer that came furthest.
        self.faults: dict[Role, Fault] = {}

    def consider(self, newcomer: Newcomer) -> None:
        verdict = self._judge(newcomer)
        if isinstance(verdict, Judged):
            self._passed.append(verdict)
        else:
            self.faults[newcomer.role] = max(verdict, self.faults.get(newcomer.role, verdict))

    def best(self, count: int) -> list[Judged]:
        """So many for each role, no two of one name."""
        places = dict.fromkeys(get_args(Role), count)
        names = set()
        best = []
        for judged in sorted(self._passed, key=lambda judged: -judged.merit):
            if places[judged.newcomer.role] and judged.newcomer.entity.name not in names:
                places[judged.newcomer.role] -= 1
                names.add(judged.newcomer.entity.name)
                best.append(judged)
        return best

    def _try_out(self, world: Fortress) -> tuple[TrialResult, TrialResult]:
        """As it is written, and past a game's end, since a person lasts longer than autopilot."""
        sample = self._trials.sample(world, self._seeds)
        return sample, self._trials.run(world, self._seeds) if is_game(world) else sample

    def _judge(self, newcomer: Newcomer) -> Judged | Fault:
        world, role = newcomer.fortress, newcomer.role
        if not may_play(world, newcomer.entity, role) or breeds_players(world, self._world):
            return Fault.UNFIT
        residents = zip(self._world.entities, world.entities, strict=False)
        if any(old.solid != new.solid for old, new in residents):
            return Fault.UNFIT
        if (role == "enemy" and _is_ambush(world)) or any(find_errors(world)):
            return Fault.UNFIT
        sample, endless = self._try_out(world)
        if not self._is_seen(sample, role):
            return Fault.UNSEEN
        prey = sample.catches[:, -1, :-1].any(axis=0) & (role == "enemy")
        players = np.array([one.playable for one in self._world.entities])
        # Once the player is caught the game is over, so no harm can follow.
        before, after = (self._sample, sample) if any(prey & players) else (self._endless, endless)
        losses = (before.survival - after.survival[:-1]) * ~(prey & players)
        harm = 0.0 if any(prey & players) else losses[~prey].max(initial=0)
        if max(harm, _collapses(after) - _collapses(before)) > _MOST_HARM:
            return Fault.HARMFUL
        if sample.share(StatusCode.WON) - self._sample.share(StatusCode.WON) > _MOST_HARM:
            return Fault.WINS
        if self._final and len(diagnose(world)) > self._warnings:
            return Fault.UNSOUND
        # A person outlasts autopilot, and so may yet see what an enemy does to the others.
        later = (self._endless.survival - endless.survival[:-1]) * ~players
        merit = _merit(newcomer, self._endless, endless) - 2 * max(losses.max(), later.max(), 0)
        if role == "enemy":
            merit += sample.catches[:, -1, list(self._prey)].any(axis=1).mean()
        wiped_out = np.flatnonzero(prey & (losses > _MOST_HARM))
        return Judged(merit, newcomer, sample, [world.entities[n].label for n in wiped_out])

    def _is_seen(self, sample: TrialResult, role: Role) -> bool:
        me = len(self._world.entities)
        observations = shown(sample)
        if role == "enemy":
            return any((CATCHES, me, prey) in observations for prey in self._prey)
        if role == "item":
            return any(seen.verb in _HANDLING and seen.other == me for seen in observations)
        return any(me in (seen.one, seen.other) for seen in observations)


def _merit(newcomer: Newcomer, before: TrialResult, after: TrialResult) -> float:
    added = after.interactions - before.interactions
    unused = max(len(after.unvisited()[0]) - len(before.unvisited()[0]), 0)
    # Each further interaction counts for less, or the most tangled would always win.
    merit = math.sqrt(max(added, 0)) + 0.3 * min(newcomer.company, 2)
    return merit - 0.3 * unused - 0.05 * len(newcomer.entity.nodes)


def _collapses(report: TrialResult) -> float:
    return report.share(StatusCode.EXTINCTION) + report.share(StatusCode.OVERPOPULATION)


def _is_ambush(world: Fortress) -> bool:
    """Whether the last of the cast starts so near a player as to leave them no chance."""
    least = min(_HEAD_START, (world.width + world.height - 6) // 2)
    glyphs = {one.glyph for one in world.entities if one.playable}
    players = [one for one in world.instances if one.glyph in glyphs]
    enemies = [one for one in world.instances if one.glyph == world.entities[-1].glyph]
    return any(abs(a.x - b.x) + abs(a.y - b.y) < least for a in players for b in enemies)
