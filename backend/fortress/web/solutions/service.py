import time

from fortress.model.fortress import Fortress
from fortress.search.solver.solution import Solution

MOST_STATES = 500_000
MOST_CPU_SECONDS = 5


def solve(world: Fortress, seed: str | None = None, inputs: str = "") -> Solution:
    """This takes a worker process."""
    from fortress.search.solver.solver import Solver

    solver = Solver(world, seed, inputs, MOST_STATES)
    solution = solver.work()  # which may compile, and that is not this search's doing
    deadline = time.process_time() + MOST_CPU_SECONDS
    while solution is None:
        solution = solver.work() if time.process_time() < deadline else solver.give_up()
    return solution
