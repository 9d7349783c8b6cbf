from typing import NamedTuple

from fortress.engine.inputs import Numbers, Run
from fortress.model.fortress import Fortress
from fortress.search.solver.solution import Solution
from fortress.time_limits import OutOfTimeError, seconds_worked
from fortress.web.core.jobs.deadlines import budget
from fortress.web.simulations.runs import require_run

MOST_STATES = 500_000
MOST_CPU_SECONDS = 5
_EXACT_SHARE = 0.5  # of that time


class Job(NamedTuple):
    world: Fortress
    run: Run  # the search starts where it stops
    seed_was_given: bool


def plan(
    world: Fortress,
    seed: str | None = None,
    inputs: str = "",
    level: int = 1,
    numbers: Numbers | None = None,
) -> Job:
    run = require_run(world, seed, inputs, level, numbers)
    return Job(world, run, seed_was_given=seed is not None)


def solve(job: Job) -> Solution:
    """Call this in a worker process."""
    solver = None
    try:
        with budget(MOST_CPU_SECONDS):
            from fortress.search.solver.solver import Solver

            start = seconds_worked()
            solver = Solver(job.world, job.run, MOST_STATES, seed_was_given=job.seed_was_given)
            while (spent := seconds_worked() - start) < MOST_CPU_SECONDS:
                if solver.exact and spent >= _EXACT_SHARE * MOST_CPU_SECONDS:
                    solver.roughen()
                if solution := solver.work():
                    return solution
            return solver.give_up()
    except OutOfTimeError:
        return solver.give_up() if solver else _never_began(job.run.seed)


def _never_began(seed: str) -> Solution:
    claim = "the solver ran out of time before its first move. There may still be a win."
    return Solution("gave_up", None, False, 0, seed, f"With seed {seed}, {claim}")
