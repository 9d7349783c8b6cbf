"""No fortress holds a worker. Times are of its own work, whatever else is running."""

import json

import anyio
import numba
import pytest

import fortress
from fortress.engine.inputs import Run
from fortress.time_limits import OutOfTimeError, check_time
from fortress.web.core.jobs.deadlines import budget, within_budget
from fortress.web.core.jobs.pool import WorkerPool
from fortress.web.core.jobs.updates import lines_of
from fortress.web.partner import schemas
from fortress.web.partner import service as ideas
from fortress.web.scores import verification
from fortress.web.simulations import service as simulations
from fortress.web.solutions import service as solutions
from tests.support.games import SLOW_START, SLOW_TICK, TALKATIVE
from tests.support.jobs import run_in, with_short_budget

TEXTS = {"tick": SLOW_TICK, "start": SLOW_START, "speech": TALKATIVE}


@pytest.fixture(scope="module")
def refusal():
    pool = WorkerPool(processes=1)

    def refusal(work, *arguments):
        call = with_short_budget, work.__module__, work, *arguments
        outcome, overrun = anyio.run(run_in, pool, *call)
        assert overrun < 1
        return outcome

    yield refusal
    pool.close()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("slow", "part"), [("tick", "first tick"), ("speech", "first tick"), ("start", "start")]
)
def test_a_simulation_and_a_score_are_stopped(refusal, slow, part):
    world = fortress.parse(TEXTS[slow])
    job = simulations.Job(world, Run("1"), 9, None)
    assert f"this one's {part} takes longer" in refusal(simulations.simulate, job)
    stored = json.dumps(fortress.to_json(world))
    assert "too long to check" in refusal(verification.verify_win, stored, Run("1", "R" * 9))


@pytest.mark.slow
@pytest.mark.parametrize("slow", ["tick", "start"])
def test_the_solver_gives_up(refusal, slow):
    job = solutions.plan(fortress.parse(TEXTS[slow]))
    assert "There may still be a win" in refusal(solutions.solve, job)


@pytest.mark.slow
@pytest.mark.parametrize("slow", ["tick", "start"])
def test_a_search_for_ideas_is_stopped(refusal, slow):
    world, asked = fortress.parse(TEXTS[slow]), {"text": TEXTS[slow], "seed": "1"}
    replays = [{"seed": "1", "inputs": "RRRRRRRR"}]
    for outcome in (
        refusal(ideas.breed, world, schemas.BreedRequest(**asked)),
        refusal(ideas.suggest, world, schemas.SuggestionRequest(**asked), []),
        refusal(ideas.spar, world, schemas.SparRequest(**asked, glyph="a")),
        refusal(ideas.teach, world, schemas.TeachRequest(**asked, glyph="@", replays=replays)),
    ):
        assert "runs too slowly" in outcome


def test_a_stream_that_runs_out_of_time_ends_by_saying_so():
    def work():
        yield 0.25
        raise OutOfTimeError

    *_, last = lines_of(schemas.SparUpdate, "1", within_budget(30, work()))
    update = schemas.SparUpdate.model_validate_json(last)
    assert (update.progress, update.result) == (0.25, None)
    assert update.failure.endswith("stopped after 30 seconds of processor time.")


def test_compiling_does_not_count():
    numba.njit(lambda: 0)()  # the first also imports much of numba
    function = numba.njit(lambda values: sum(sorted(values)))
    with budget(0.05):
        assert function((3, 1, 2)) == 6
        check_time()
