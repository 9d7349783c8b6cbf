from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool

from fortress.model.fortress import Fortress
from fortress.search.solver.solution import Solution
from fortress.web.compiler.service import runnable
from fortress.web.core.database.transactions import Transactions
from fortress.web.core.http.callers import Anyone
from fortress.web.core.jobs.workers import Workers
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.fortresses import queries
from fortress.web.fortresses.routes import FortressId
from fortress.web.simulations.schemas import LevelNumber
from fortress.web.solutions import service, verdicts
from fortress.web.solutions.schemas import SolveRequest

router = APIRouter(tags=["solutions"])


@router.post("/solutions", dependencies=limited(Rate.COMPUTING))
async def solve(request: SolveRequest, workers: Workers) -> Solution:
    """Search for the fewest keys that win. It answers 200 whatever the verdict."""
    world = await run_in_threadpool(runnable, request)
    job = service.plan(world, request.seed, request.inputs, request.level, request.numbers)
    return await workers.run(service.solve, job)


@router.get("/fortresses/{id}/solution")
async def get_solution(
    fortress_id: FortressId,
    caller: Anyone,
    begin: Transactions,
    workers: Workers,
    level: LevelNumber = 1,
) -> Solution:
    """The verdict on a level, with the fortress's own seed. It is searched for only once."""

    def read() -> Solution | Fortress:
        with begin() as database:
            publication = queries.require(database, fortress_id, caller)
            return verdicts.find(database, publication, level) or publication.definition

    def store(solution: Solution) -> Solution:
        with begin() as database:
            publication = queries.require(database, fortress_id, caller)
            return verdicts.keep(database, publication, level, solution)

    known = await run_in_threadpool(read)
    if isinstance(known, Solution):
        return known
    solution = await workers.run(service.solve, service.plan(known, level=level))
    return await run_in_threadpool(store, solution)
