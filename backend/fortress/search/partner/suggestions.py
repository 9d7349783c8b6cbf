"""Suggests an entity for each role, by what it adds to a fortress's runs."""

import math
from collections.abc import Sequence
from typing import NamedTuple, get_args

from fortress.engine.inputs import dice
from fortress.engine.kernel.layout import Table
from fortress.model.check import diagnose
from fortress.model.fortress import Fortress
from fortress.model.vocabulary import LIMITS
from fortress.search.partner.changes import breeds_players
from fortress.search.partner.ideas import Role, Suggestion
from fortress.search.partner.library import Source
from fortress.search.partner.newcomers import Casting, Newcomer
from fortress.search.partner.roles import plays_its_part
from fortress.search.partner.stories import tell_of_entity
from fortress.search.partner.trials import SECOND, Report, Trials, require_triable
from fortress.work import Work

_BUDGET = 2 * SECOND
_DRAWS, _MUTANTS = 240, 80
_DRAWING = 0.75  # the share of the budget for the draws
_FIRST_SEEDS, _LAST_SEEDS = 2, 12
_MOST_HARM = 0.2  # the share of runs in which a resident may newly die out
_FINALISTS = 3  # for each role


class _Judged(NamedTuple):
    merit: float
    newcomer: Newcomer
    added: float
    report: Report


def suggest(world: Fortress, seed: str, library: Sequence[Source]) -> Work[list[Suggestion]]:
    """At most one for each role, the best first."""
    require_triable(world)
    if len(world.entities) == LIMITS.entities:
        raise ValueError(f"the cast is full: a fortress has at most {LIMITS.entities} entities")
    yield 0.0
    rng = dice(seed)
    trials = Trials(rng, _BUDGET)
    first, last = (
        _Audition(trials, world, trials.fresh_seeds(n)) for n in (_FIRST_SEEDS, _LAST_SEEDS)
    )
    casting = Casting(rng, world, library)
    for tries in range(_DRAWS + _MUTANTS):
        if trials.spent == 1:
            break
        leaders = first.best(1) if tries >= _DRAWS or trials.spent > _DRAWING else []
        first.hear(casting.mutate(rng.choice(leaders).newcomer) if leaders else casting.draw())
        yield 0.8 * max(trials.spent, tries / (_DRAWS + _MUTANTS))
    finalists, warnings = first.best(_FINALISTS), len(diagnose(world))
    for done, finalist in enumerate(finalists):
        if len(diagnose(finalist.newcomer.fortress)) <= warnings:
            last.hear(finalist.newcomer)
        yield 0.8 + 0.2 * done / len(finalists)
    return [_offer(judged, world) for judged in last.best(1) if judged.added > 0]


class _Audition:
    """Compares newcomers with the fortress as it is, on the same seeds."""

    def __init__(self, trials: Trials, world: Fortress, seeds: Table) -> None:
        self._trials, self._seeds = trials, seeds
        self._before = trials.run(world, seeds)
        self._heard: list[_Judged] = []

    def hear(self, newcomer: Newcomer) -> None:
        report, before = self._trials.attempt(newcomer.fortress, self._seeds), self._before
        if report is None or breeds_players(newcomer.fortress, before.fortress):
            return
        harm = max((before.survival - report.survival[:-1]).max(), before.lasted - report.lasted, 0)
        if harm > _MOST_HARM or not plays_its_part(report, len(before.met), newcomer.role):
            return
        added = report.interactions - before.interactions
        unused = max(len(report.unvisited()[0]) - len(before.unvisited()[0]), 0)
        # Each further interaction counts for less, or the most tangled would always win.
        merit = math.sqrt(max(added, 0)) + 0.3 * min(newcomer.company, 2)
        merit -= 2 * harm + 0.3 * unused + 0.05 * len(newcomer.entity.nodes)
        self._heard.append(_Judged(merit, newcomer, added, report))

    def best(self, count: int) -> list[_Judged]:
        """So many for each role, no two of one name."""
        places, names, best = dict.fromkeys(get_args(Role), count), set(), []
        for judged in sorted(self._heard, key=lambda judged: -judged.merit):
            if places[judged.newcomer.role] and judged.newcomer.entity.name not in names:
                places[judged.newcomer.role] -= 1
                names.add(judged.newcomer.entity.name)
                best.append(judged)
        return best


def _offer(judged: _Judged, world: Fortress) -> Suggestion:
    fortress, credit = judged.newcomer.fortress, judged.newcomer.credit
    reason = tell_of_entity(judged.report, len(fortress.entities) - 1)
    glyph, added = judged.newcomer.entity.glyph, round(judged.added, 1)
    adapted = [one.glyph for one in world.entities if one not in fortress.entities]
    return Suggestion(fortress, glyph, judged.newcomer.role, reason, added, adapted, credit)
