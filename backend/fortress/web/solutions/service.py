import json
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from fortress.engine.inputs import Numbers, Run
from fortress.model.comments import without_comments
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.model.json_form import to_json
from fortress.search.solver.solution import Solution
from fortress.time_limits import OutOfTimeError, seconds_worked, time_limit
from fortress.web.core.identifiers import digest
from fortress.web.core.jobs.deadlines import budget
from fortress.web.core.jobs.slices import seconds_paused
from fortress.web.simulations.runs import require_run

if TYPE_CHECKING:
    from fortress.search.solver.solver import Solver

MOST_STATES = 500_000
MOST_CPU_SECONDS = 5
_EXACT_SHARE = 0.5  # of that time
# A hint that has stood aside for so long, after so much of the exact search, tries for any win.
_PATIENCE_SECONDS = 0.5
_LEAST_EXACT_SECONDS = 0.05
_HURRIED_SHARE = 0.2


class Job(NamedTuple):
    world: Fortress
    run: Run  # the search starts where it stops
    seed_was_given: bool
    fingerprint: str
    may_hurry: bool = False  # in a crowd, a win will do that may not be the shortest


def plan(
    world: Fortress,
    seed: str | None = None,
    inputs: str = "",
    level: int = 1,
    numbers: Numbers | None = None,
) -> Job:
    run = require_run(world, seed, inputs, level, numbers)
    return Job(world, run, seed is not None, fingerprint_of(world))


def plan_verdict(world: Fortress, level: int) -> Job:
    """A game with a random seed gets the same one each time, so that all who ask share a search."""
    job = plan(world, level=level)
    if world.seed != RANDOM_SEED:
        return job
    return job._replace(run=replace(job.run, seed=str(int(job.fingerprint[:7], 16))))


def fingerprint_of(world: Fortress) -> str:
    """The same for a published game as for its file, whatever it is called."""
    game = replace(without_comments(world), name="", notes="", tags=(), parent="")
    return digest(json.dumps(to_json(game)))


def solve(job: Job) -> Solution:
    """Call this in a worker process."""
    solver = None
    may_hurry = job.may_hurry
    try:
        with budget(MOST_CPU_SECONDS):
            start = seconds_worked()
            solver = _solver_for(job)
            while (spent := seconds_worked() - start) < MOST_CPU_SECONDS:
                if solver.exact and spent >= _EXACT_SHARE * MOST_CPU_SECONDS:
                    solver.roughen()
                if may_hurry and solver.exact and _is_kept_waiting(spent):
                    may_hurry = False
                    if win := _any_win(job):
                        return win
                    start = seconds_worked() - spent
                if solution := solver.work():
                    return solution
            return solver.give_up()
    except OutOfTimeError:
        return solver.give_up() if solver else _never_began(job.run.seed)


def _solver_for(job: Job) -> "Solver":
    from fortress.search.solver.solver import Solver

    return Solver(job.world, job.run, MOST_STATES, seed_was_given=job.seed_was_given)


def _is_kept_waiting(spent: float) -> bool:
    return spent > _LEAST_EXACT_SECONDS and seconds_paused() > _PATIENCE_SECONDS


def _any_win(job: Job) -> Solution | None:
    """A rough search often finds one in a hundredth of the states, though not the shortest."""
    solver = _solver_for(job)
    solver.roughen()
    with time_limit(_HURRIED_SHARE * MOST_CPU_SECONDS):
        while (solution := solver.work()) is None:
            pass
    return solution if solution.verdict == "winnable" else None


def _never_began(seed: str) -> Solution:
    claim = "the solver ran out of time before its first move. There may still be a win."
    return Solution("gave_up", None, False, 0, seed, f"With seed {seed}, {claim}")
