"""Decides whether keys win a game, by playing them."""

import fortress
from fortress.engine.inputs import AUTOPILOT_KEY, MOST_TICKS, Run
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.web.core.errors import invalid
from fortress.web.core.jobs.deadlines import within_cpu_seconds

MOST_CPU_SECONDS = 10


def has_leaderboard(world: Fortress) -> bool:
    return world.playable and bool(world.win) and world.seed != RANDOM_SEED


def check_eligible(world: Fortress, run: Run) -> None:
    """Refuses what can be ruled out without playing."""
    if not has_leaderboard(world):
        raise invalid("Only a game with a win goal and a fixed seed has a leaderboard.")
    if run.seed != world.seed:
        raise invalid("seed: a score counts only with the fortress's own seed")
    if AUTOPILOT_KEY in (run.keys or ""):
        raise invalid("inputs: a score cannot use autopilot")


def winning_keys(world: Fortress, run: Run) -> str:
    """The keys up to the win. Call this in a worker process."""
    keys = run.keys or ""
    frames = fortress.run(world, run.seed, MOST_TICKS, inputs=keys)
    moves = 0
    too_long = invalid(f"This run is too long to check in {MOST_CPU_SECONDS} seconds.")
    for frame in within_cpu_seconds(MOST_CPU_SECONDS, frames, lambda _: too_long):
        if frame.needs_key:
            moves += 1
    if frame.status != "won":
        raise invalid(
            f"These keys do not win: at tick {frame.tick:,} the status is {frame.status}."
        )
    return keys[:moves]
