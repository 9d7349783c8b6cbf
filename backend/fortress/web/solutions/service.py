import time

from fortress.model.fortress import Fortress
from fortress.search.solver.solution import Solution

MOST_STATES = 500_000
MOST_CPU_SECONDS = 5
_EXACT_SHARE = 0.5  # of that time


def solve(world: Fortress, seed: str | None = None, inputs: str = "") -> Solution:
    """This takes a worker process."""
    from fortress.search.solver.solver import Solver

    solver = Solver(world, seed, inputs, MOST_STATES)
    solution = solver.work()  # which may compile, and that is not this search's doing
    start = time.process_time()
    while solution is None:
        spent = time.process_time() - start
        if solver.exact and spent >= _EXACT_SHARE * MOST_CPU_SECONDS:
            solver.roughen()
        solution = solver.work() if spent < MOST_CPU_SECONDS else solver.give_up()
    return solution
