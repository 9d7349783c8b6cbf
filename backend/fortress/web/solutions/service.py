import time
from typing import NamedTuple

from fortress.engine.inputs import Run
from fortress.model.fortress import Fortress
from fortress.search.solver.solution import Solution

MOST_STATES = 500_000
MOST_CPU_SECONDS = 5
_EXACT_SHARE = 0.5  # of that time


class Job(NamedTuple):
    world: Fortress
    run: Run  # the search starts where it stops
    seed_was_given: bool


def plan(world: Fortress, seed: str | None = None, inputs: str = "") -> Job:
    return Job(world, Run.of(world, seed, inputs), seed_was_given=seed is not None)


def solve(job: Job) -> Solution:
    """Call this in a worker process."""
    from fortress.search.solver.solver import Solver

    solver = Solver(job.world, job.run, MOST_STATES, seed_was_given=job.seed_was_given)
    solution = solver.work()  # not timed, since it may have to compile
    start = time.process_time()
    while solution is None:
        spent = time.process_time() - start
        if solver.exact and spent >= _EXACT_SHARE * MOST_CPU_SECONDS:
            solver.roughen()
        solution = solver.work() if spent < MOST_CPU_SECONDS else solver.give_up()
    return solution
