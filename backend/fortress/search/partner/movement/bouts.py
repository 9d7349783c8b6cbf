"""Measures what sparring is for, and judges whether new rules are truly better at it."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fortress.compiling.records import Table
from fortress.engine.codes import EventCode, StatusCode
from fortress.model.fortress import Fortress
from fortress.model.prose.sentences import counted, describe_machine
from fortress.search.partner.judging.goals import fatal_meetings, is_game
from fortress.search.partner.judging.levels import on_level
from fortress.search.partner.judging.notes import with_true_notes
from fortress.search.partner.judging.trials import SECOND, TrialResult, Trials
from fortress.search.partner.results import Bout, Unit

_FEWEST_RUNS, _MOST_RUNS = 40, 200
_TURNS = SECOND // 10  # for the runs of each machine, unless the fewest take more
_SURE = 3  # standard errors by which it must beat its old self
_BIRTHS = [EventCode.CLONED, EventCode.ADDED, EventCode.TRANSFORMED, EventCode.BECAME]

Scores = NDArray[np.float64]


@dataclass(frozen=True)
class Aim:
    """To catch more of the quarry or, with none, to live longer."""

    glyph: str
    quarry: str | None

    def is_at_stake(self, world: Fortress) -> bool:
        """Whether it is to survive in a game that is lost when it is caught."""
        victims = {victim for _, victim in fatal_meetings(world)}
        victims |= {term.target for term in world.lose if term.kind == "no" and term.target}
        return self.quarry is None and self.glyph in victims

    def merit(self, trials: Trials, world: Fortress, seeds: Table) -> float:
        """A life is measured with no way to win, or the search would learn to drag a game out."""
        report = trials.play(world, seeds) if self.quarry else trials.run(world, seeds)
        return _mean(self.scores(report))

    def scores(self, report: TrialResult) -> Scores:
        """Each run's catches or, for each run that had any of it, the mean ticks that one lived."""
        me = report.number(self.glyph)
        if self.quarry is not None:
            return report.catches[:, me, report.number(self.quarry)].astype(np.float64)
        met = report.tally.met
        restarts = met[:, me, me, EventCode.BECAME]
        born = report.tally.starters[:, me] + met[:, :, me, _BIRTHS].sum(axis=(1, 2)) - restarts
        return np.asarray(report.tally.lives["ticks"][born > 0, me] / born[born > 0])


def judge(trials: Trials, aim: Aim, world: Fortress, best: Fortress) -> Bout:
    """By runs of the two as they are written, on seeds that the search never saw."""
    old, new = _runs_of_both(trials, world, best)
    before, after = aim.scores(old), aim.scores(new)
    improved = _beats(after, before) and _is_no_trick(trials, aim, old, new)
    unit: Unit = "ticks"
    if aim.quarry:
        most = max(before.max(), after.max() if improved else 0)
        unit = "share" if most <= 1 else "catches"
    was, now = _figure(before, unit), _figure(after, unit)
    if not improved or now <= was:
        improved, now, best = False, was, world
    fortress = with_true_notes(best, trials) if improved else world
    sentences = describe_machine(fortress.entity(aim.glyph), fortress.labels())
    return Bout(fortress, improved, was, now, unit, sentences, _message(aim, old, was, now, unit))


def _runs_of_both(
    trials: Trials, world: Fortress, best: Fortress
) -> tuple[TrialResult, TrialResult]:
    """As many as are cheap, and all of one length."""
    turns = int(trials.play(world, trials.fresh_seeds(1)).tally.runs["turns"].sum())
    seeds = trials.fresh_seeds(min(max(_TURNS // max(turns, 1), _FEWEST_RUNS), _MOST_RUNS))
    old, new = trials.play(world, seeds), trials.play(best, seeds)
    if old.is_whole and new.is_whole:
        return old, new
    ticks = min(old.reach, new.reach)
    return trials.play(world, seeds, ticks), trials.play(best, seeds, ticks)


def _is_no_trick(trials: Trials, aim: Aim, old: TrialResult, new: TrialResult) -> bool:
    """A longer life must not be merely a longer game, nor cost the game that depends on it."""
    world = old.fortress
    if aim.quarry or not is_game(world):
        return True
    if aim.is_at_stake(world) and new.share(StatusCode.LOST) > old.share(StatusCode.LOST):
        return False
    seeds = trials.fresh_seeds(len(old.tally.runs))
    before, after = (aim.scores(trials.run(one.fortress, seeds)) for one in (old, new))
    return _beats(after, before)


def _beats(after: Scores, before: Scores) -> bool:
    if min(len(after), len(before)) < 2:
        return False
    error = math.sqrt(after.var(ddof=1) / len(after) + before.var(ddof=1) / len(before))
    return _mean(after) - _mean(before) > _SURE * error


def _mean(scores: Scores) -> float:
    return float(scores.mean()) if len(scores) else 0.0


def _figure(scores: Scores, unit: Unit) -> float:
    return round(_mean(scores), 2 if unit == "share" else 1)


def _message(aim: Aim, runs: TrialResult, before: float, after: float, unit: Unit) -> str:
    labels = runs.fortress.labels()
    name = labels[aim.glyph]
    quarry = labels.get(aim.quarry or "")
    feat = {
        "ticks": f"{name} lives {after:g} ticks on average",
        "catches": f"{name} catches the {quarry} {after:g} times a run on average",
        "share": f"{name} catches the {quarry} in {after:.0%} of runs",
    }[unit]
    if not len(aim.scores(runs)):
        feat = f"{name} did not appear"
    was = f"{before:.0%}" if unit == "share" else f"{before:g}"
    verdict = f", up from {was}." if after > before else ". Sparring found nothing better."
    how = ", with the player on autopilot" if runs.fortress.playable else ""
    count = counted(len(runs.tally.runs), "run")
    length = counted(runs.ticks, "tick")
    where = on_level(runs.fortress, runs.packed.level)
    return f"{feat}{verdict} That is from {count} of up to {length}{where}{how}."
