from http import HTTPStatus

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool

from fortress.model.fortress import Fortress
from fortress.web.core.database.transactions import Database, Transactions
from fortress.web.core.http.callers import Unbanned
from fortress.web.core.http.paging import Page, Paged
from fortress.web.core.jobs.workers import Workers
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.fortresses import queries
from fortress.web.fortresses.routes import FortressId, Visible
from fortress.web.scores import service, verification
from fortress.web.scores.schemas import Entry, NewScore

router = APIRouter(prefix="/fortresses/{id}/scores", tags=["scores"])


@router.post("", status_code=HTTPStatus.CREATED, dependencies=limited(Rate.COMPUTING))
async def add_score(
    fortress_id: FortressId,
    caller: Unbanned,
    begin: Transactions,
    workers: Workers,
    claim: NewScore,
) -> Entry:
    """The server plays the keys, and keeps each player's best win. That is the answer."""

    def read() -> Fortress:
        with begin() as database:
            return queries.require(database, fortress_id, caller).definition

    def keep(inputs: str) -> Entry:
        with begin() as database:
            game = queries.require(database, fortress_id, caller)
            return service.record(database, game, caller, inputs, hinted=claim.hinted)

    world = await run_in_threadpool(read)
    verification.check_claim(world, claim)
    return await run_in_threadpool(
        keep, await workers.run(verification.winning_keys, world, claim.inputs)
    )


@router.get("")
def list_scores(database: Database, publication: Visible, paging: Paged) -> Page[Entry]:
    return service.leaderboard(database, publication, paging)
