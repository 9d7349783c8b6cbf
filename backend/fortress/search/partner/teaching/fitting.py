"""Finds the modes that best explain a recording, with as little to read as will do."""

import math
import random
from functools import cache
from itertools import chain, islice, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fortress.compiling.jit import bound
from fortress.engine.codes import SKIP
from fortress.search.partner.movement.modes import Modes, Repertoire, evolve
from fortress.search.partner.teaching.imitation import imitate
from fortress.search.partner.teaching.recordings import Recording
from fortress.work import Work

# Scores are whole millionths, so that every machine adds them up alike.
_UNIT = 1_000_000
_ANY_KEY = 1 / (SKIP + 1)  # a step, or none
# Each is tried: the ticks by which a player lags, and the share of their keys that are random.
_PLAYERS = list(product((0, 1), (0.1, 0.4)))
# Of a mode, in log-likelihood, for each factor of e in the keys: more keys offer more false leads.
_PRICE = 0.65
_RESTARTS, _GENERATIONS, _POPULATION = 3, 30, 40


class Fit(NamedTuple):
    merit: float
    modes: Modes
    agreement: float


def fit(rng: random.Random, repertoire: Repertoire, recording: Recording) -> Work[Fit]:
    fits: list[Fit] = []
    for judge in (_Judge(repertoire, recording, *player) for player in _PLAYERS):
        founders = [*repertoire.stock(), *judge.rule_lists()]
        for _ in range(_RESTARTS):
            yield len(fits) / (len(_PLAYERS) * _RESTARTS)
            generations = evolve(rng, repertoire, founders, judge.merit, _POPULATION)
            best = judge.simplified(next(islice(generations, _GENERATIONS, None))[0])
            fits.append(Fit(judge.merit(best), best, judge.agreement(best)))
    return max(fits, key=lambda one: one.merit)


def fit_one_mode(repertoire: Repertoire, recording: Recording) -> Fit:
    judges = [_Judge(repertoire, recording, *player) for player in _PLAYERS]
    choices = [Modes((action,)) for action in range(len(repertoire.actions))]
    judge, best = max(product(judges, choices), key=lambda pair: pair[0].merit(pair[1]))
    return Fit(judge.merit(best), best, judge.agreement(best))


def agreement_of(modes: Modes, repertoire: Repertoire, recording: Recording) -> float:
    return _Judge(repertoire, recording, *_PLAYERS[0]).agreement(modes)


class _Judge:
    def __init__(
        self, repertoire: Repertoire, recording: Recording, lag: int, slips: float
    ) -> None:
        self._repertoire, self._afresh = repertoire, recording.afresh
        self._seen = np.column_stack(
            [recording.holds(condition) for condition in repertoire.conditions]
        )
        self._holds = np.roll(self._seen, lag, axis=0)
        chances = np.column_stack([recording.chances(action) for action in repertoire.actions])
        self._chances = _whole(chances)
        # Wandering stands for having no plan, so a skip surprises it no more than a step.
        aimless = [action.action not in ("idle", "chase", "flee") for action in repertoire.actions]
        likelihoods = np.where(aimless, _ANY_KEY, (1 - slips) * chances + slips * _ANY_KEY)
        self._likelihoods = _whole(np.log(likelihoods))
        self._price = round(_PRICE * _UNIT * math.log(len(chances) + 1))
        numbers = np.zeros(0, np.uint16)
        self._imitate = bound(imitate, self._holds, self._afresh, numbers, self._chances, numbers)
        self.merit = cache(self._merit)

    def agreement(self, modes: Modes) -> float:
        """The machine itself never lags, however its teacher did."""
        return self._sum(modes, self._seen, self._chances) / _UNIT / len(self._chances)

    def simplified(self, modes: Modes) -> Modes:
        """Without each rule that does not pay for itself."""
        for gone in modes.rules:
            less = Modes(modes.actions, tuple(rule for rule in modes.rules if rule != gone))
            modes = max(less, modes, key=self.merit)
        return modes

    def rule_lists(self) -> list[Modes]:
        """The best "if near this do A, else if near that do B, else C", for each first condition.

        Evolution seldom finds three modes by itself, since the first two hide the third.
        """
        near = [
            n
            for n, condition in enumerate(self._repertoire.conditions)
            if condition.condition == "within"
        ]
        holds = self._holds[:, near]
        scores = self._likelihoods.astype(np.float64)
        lists = []
        for first, taken in zip(near, holds.T, strict=True):
            rest = scores[~taken]
            a = scores[taken].sum(axis=0).argmax()
            b = holds[~taken].T.astype(np.float64) @ rest  # [second condition, action]
            c = rest.sum(axis=0) - b
            second = (b.max(axis=1) + c.max(axis=1)).argmax()
            exceptions = (first, int(a)), (near[second], int(b[second].argmax()))
            lists.append(self._repertoire.rule_list(int(c[second].argmax()), *exceptions))
            lists.append(self._repertoire.rule_list(int(rest.sum(axis=0).argmax()), exceptions[0]))
        return lists

    def _merit(self, modes: Modes) -> float:
        likelihood = self._sum(modes, self._holds, self._likelihoods)
        return likelihood - self._price * self._repertoire.size(modes)

    def _sum(self, modes: Modes, holds: NDArray[np.bool], scores: NDArray[np.int64]) -> int:
        rules = np.array(list(chain.from_iterable(modes.rules)), np.uint16)
        return self._imitate(holds, self._afresh, rules, scores, np.array(modes.actions, np.uint16))


def _whole(numbers: NDArray[np.float64]) -> NDArray[np.int64]:
    return np.rint(numbers * _UNIT).astype(np.int64)
