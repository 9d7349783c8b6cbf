"""Decides whether keys win a game, by playing them."""

import fortress
from fortress.engine.inputs import AUTOPILOT_KEY, MOST_TICKS, resolve_seed
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.web.core.errors import invalid
from fortress.web.core.jobs.deadlines import within_cpu_seconds
from fortress.web.scores.schemas import NewScore

MOST_CPU_SECONDS = 10


def has_leaderboard(world: Fortress) -> bool:
    return world.playable and bool(world.win) and world.seed != RANDOM_SEED


def check_claim(world: Fortress, claim: NewScore) -> None:
    """All that can be told without playing."""
    if not has_leaderboard(world):
        raise invalid("Only a game with a win goal and a fixed seed has a leaderboard.")
    if resolve_seed(claim.seed) != world.seed:
        raise invalid("seed: a score counts only with the fortress's own seed")
    if AUTOPILOT_KEY in claim.inputs:
        raise invalid("inputs: a score cannot use autopilot")


def winning_keys(world: Fortress, inputs: str) -> str:
    """The keys up to the win. This takes a worker process."""
    moves, run = 0, fortress.run(world, ticks=MOST_TICKS, inputs=inputs)
    too_long = invalid(f"This run is too long to check in {MOST_CPU_SECONDS} seconds.")
    for frame in within_cpu_seconds(MOST_CPU_SECONDS, run, lambda _: too_long):
        moves += frame.needs_key
    if frame.status != "won":
        raise invalid(
            f"These keys do not win: at tick {frame.tick:,} the status is {frame.status}."
        )
    return inputs[:moves]
