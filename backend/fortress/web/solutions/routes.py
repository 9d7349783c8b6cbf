from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool

from fortress.search.solver.solution import Solution
from fortress.web.compiler.service import runnable
from fortress.web.core.database.transactions import Transactions
from fortress.web.core.http.callers import Anyone
from fortress.web.core.jobs.shares import Urgency
from fortress.web.core.jobs.workers import Turns, Workers
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.fortresses import queries
from fortress.web.fortresses.routes import FortressId
from fortress.web.simulations.schemas import LevelNumber
from fortress.web.solutions import service, verdicts
from fortress.web.solutions.known import Known, KnownSolutions
from fortress.web.solutions.schemas import SolveRequest

router = APIRouter(tags=["solutions"])


@router.post("/solutions", dependencies=limited(Rate.COMPUTING))
async def solve(request: SolveRequest, workers: Workers, known: Known) -> Solution:
    """Search for the fewest keys that win. It answers 200 whatever the verdict."""
    world = await run_in_threadpool(runnable, request)
    job = await run_in_threadpool(
        service.plan, world, request.seed, request.inputs, request.level, request.numbers
    )
    if request.background:
        return await _answer(job, workers.at(Urgency.BACKGROUND), known)
    return await _answer(job._replace(may_hurry=True), workers.at(Urgency.PLAYING), known)


@router.get("/fortresses/{id}/solution")
async def get_solution(
    fortress_id: FortressId,
    caller: Anyone,
    begin: Transactions,
    workers: Workers,
    known: Known,
    level: LevelNumber = 1,
) -> Solution:
    """The verdict on a level, with the fortress's own seed. It is searched for only once."""

    def read() -> Solution | service.Job:
        with begin() as database:
            publication = queries.require(database, fortress_id, caller)
            if verdict := verdicts.find(database, publication, level):
                return verdict
            world = publication.definition
        return service.plan_verdict(world, level)

    def store(solution: Solution) -> Solution:
        with begin() as database:
            publication = queries.require(database, fortress_id, caller)
            return verdicts.keep(database, publication, level, solution)

    found = await run_in_threadpool(read)
    if isinstance(found, Solution):
        return found
    return await run_in_threadpool(store, await _answer(found, workers, known))


async def _answer(job: service.Job, workers: Turns, known: KnownSolutions) -> Solution:
    if solution := known.find(job):
        return solution
    solution = await workers.run(service.solve, job, key=(job.fingerprint, job.run, job.may_hurry))
    known.add(job, solution)
    return solution
