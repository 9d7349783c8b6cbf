"""Judges the design partner's ideas on seeds that it never saw. The tests use this too."""

import math
import random
from itertools import cycle, islice
from statistics import median
from typing import NamedTuple, get_args

import numpy as np

import fortress
from fortress import Credit, Fortress
from fortress.examples import load_examples
from fortress.model.checks.diagnosis import diagnose
from fortress.search.partner.judging.trials import TICKS, TrialResult, Trials
from fortress.search.partner.results import Role
from fortress.search.partner.suggesting.library import LibraryEntry
from fortress.search.partner.suggesting.newcomers import NewcomerPool

UNSEEN = range(7000, 7020)
# The small examples of one level. They are named, so that a new example moves no figure.
TRIED = (
    *("ducklings", "midnight-snack", "castle-thief", "runaway-piglets", "crates", "until-dawn"),
    *("forest-fire", "wolves-sheep-grass", "rock-paper-scissors", "leafcutter-ants", "fireflies"),
    *("guard-dog", "hidden-seeds", "goblin-camp"),
)


class Vitality(NamedTuple):
    running: bool
    visited: bool  # four nodes in five, or more
    interacting: bool
    sound: bool


def vitality(world: Fortress) -> list[Vitality]:
    """Of each of five runs, at its last tick."""
    result, sound = fortress.evaluate([world], UNSEEN[:5], TICKS), not diagnose(world)
    return [
        Vitality(
            bool(end == "running"),
            bool(nodes >= 0.8),
            watched(world, [seed]).interactions > 0,
            sound,
        )
        for seed, end, nodes in zip(UNSEEN, result.ends[0], result.node_coverage[0], strict=False)
    ]


def audition(world: Fortress, grown: Fortress, rivals: int = 60) -> tuple[float, float, list[str]]:
    """The interactions that a newcomer adds, those of the median candidate, and whom it ends."""
    library = [LibraryEntry.of(one, Credit(one.name)) for one in load_examples().values()]
    pool = NewcomerPool(random.Random(0), world, library)
    before, after = watched(world), watched(grown)
    roles = islice(cycle(get_args(Role)), rivals)
    usual = median(watched(pool.draw(role).fortress).interactions for role in roles)
    fates = zip(world.entities, before.survival, after.survival, strict=False)
    # Left at the end of most runs, and now not. A player on autopilot is an enemy's fair prey.
    wiped_out = [one.label for one, was, now in fates if was > 0.5 >= now and not one.playable]
    return after.interactions - before.interactions, usual - before.interactions, wiped_out


def watched(world: Fortress, seeds: range | list[int] = UNSEEN) -> TrialResult:
    return Trials(random.Random(), math.inf).run(world, np.array(seeds, np.uint64))
