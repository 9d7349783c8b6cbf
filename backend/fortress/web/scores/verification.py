"""Decides whether keys win a game, by playing them."""

from typing import NamedTuple

import fortress
from fortress.engine.inputs import AUTOPILOT_KEY, MOST_TICKS, Run
from fortress.model.fingerprints import level_fingerprints
from fortress.time_limits import OutOfTimeError, check_time
from fortress.web.core.errors import invalid
from fortress.web.core.jobs.deadlines import budget
from fortress.web.fortresses.derived.descriptions import has_leaderboard
from fortress.web.fortresses.snapshots import parse_definition
from fortress.web.scores.schemas import NewScore
from fortress.web.simulations.runs import require_run

MOST_CPU_SECONDS = 10


class Win(NamedTuple):
    inputs: str  # the keys up to the win
    seed: str
    level: int
    fingerprint: str  # of that level


def eligible_run(definition: str, claim: NewScore) -> Run:
    """Refuses what can be ruled out without playing."""
    world = parse_definition(definition)
    run = require_run(world, claim.seed, claim.inputs, claim.level)
    if not has_leaderboard(world):
        raise invalid("Only a game with a way to win and a fixed seed has a leaderboard.")
    if run.seed != world.seed:
        raise invalid("seed: a score counts only with the fortress's own seed")
    if AUTOPILOT_KEY in (run.keys or ""):
        raise invalid("inputs: a score cannot use autopilot")
    return run


def verify_win(definition: str, run: Run) -> Win:
    """Call this in a worker process."""
    world = parse_definition(definition)
    keys = run.keys or ""
    moves = 0
    try:
        with budget(MOST_CPU_SECONDS):
            for frame in fortress.run(world, run.seed, MOST_TICKS, inputs=keys, level=run.level):
                moves += frame.needs_key
                check_time()
    except OutOfTimeError:
        raise invalid(f"This run is too long to check in {MOST_CPU_SECONDS} seconds.") from None
    if frame.status != "won":
        raise invalid(
            f"These keys do not win: at tick {frame.tick:,} the status is {frame.status}."
        )
    return Win(keys[:moves], run.seed, run.level, level_fingerprints(world)[run.level - 1])
