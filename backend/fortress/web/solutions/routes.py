from fastapi import APIRouter
from sqlalchemy.orm import Session

from fortress.search.solver.solution import Solution
from fortress.web.compiler.service import runnable
from fortress.web.core.http.callers import Anyone
from fortress.web.core.http.unread_bodies import Unread, UnreadBody, UnreadBodyRoute
from fortress.web.core.jobs.shares import Urgency
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.jobs.workers import Turns, Workers
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.fortresses import queries
from fortress.web.fortresses.routes import FortressId, Pinned
from fortress.web.fortresses.snapshots import parse_definition, read_definition, size_as_text
from fortress.web.simulations.schemas import LevelNumber
from fortress.web.solutions import service, verdicts
from fortress.web.solutions.known import Known, KnownSolutions
from fortress.web.solutions.schemas import SolveRequest

router = APIRouter(tags=["solutions"], route_class=UnreadBodyRoute)


@router.post("/solutions", dependencies=limited(Rate.COMPUTING))
async def solve(
    body: UnreadBody[SolveRequest], steps: InSteps, workers: Workers, known: Known
) -> Solution:
    """Search for the fewest keys that win. It answers 200 whatever the verdict."""
    job, urgency = await steps.compute(body.size, _plan, body)
    return await _answer(job, workers.at(urgency), known)


@router.get("/fortresses/{id}/solution")
async def get_solution(
    fortress_id: FortressId,
    caller: Anyone,
    steps: InSteps,
    workers: Workers,
    known: Known,
    level: LevelNumber = 1,
    revision: Pinned = None,
) -> Solution:
    """The verdict on a level, with the fortress's own seed. It is searched for only once."""

    def read(database: Session) -> tuple[int, Solution | str]:
        game = queries.require_revision(database, fortress_id, caller, revision)
        verdict = verdicts.find(database, game, level)
        return game.revision, verdict or read_definition(database, game.serial, game.revision)

    def store(database: Session, solution: Solution) -> Solution:
        game = queries.require_revision(database, fortress_id, caller, solved)
        return verdicts.keep(database, game, level, solution)

    solved, found = await steps.in_transaction(read)
    if isinstance(found, Solution):
        return found
    job = await steps.compute(size_as_text(found), _plan_verdict, found, level)
    return await steps.in_transaction(store, await _answer(job, workers, known))


def _plan(body: Unread[SolveRequest]) -> tuple[service.Job, Urgency]:
    asked = body.read()
    job = service.plan(runnable(asked), asked.seed, asked.inputs, asked.level, asked.numbers)
    urgency = Urgency.BACKGROUND if asked.background else Urgency.PLAYING
    return job._replace(may_hurry=asked.any_win), urgency


def _plan_verdict(definition: str, level: int) -> service.Job:
    return service.plan_verdict(parse_definition(definition), level)


async def _answer(job: service.Job, workers: Turns, known: KnownSolutions) -> Solution:
    if solution := known.find(job):
        return solution
    solution = await workers.run(service.solve, job, key=(job.fingerprint, job.run, job.may_hurry))
    known.add(job, solution)
    return solution
