from http import HTTPStatus

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool

from fortress.model.fortress import Fortress
from fortress.web.core.callers import Unbanned
from fortress.web.core.database import Database, Transactions
from fortress.web.core.paging import Page, Paged
from fortress.web.core.rates import Rate, limited
from fortress.web.core.workers import Workers
from fortress.web.fortresses import queries
from fortress.web.fortresses.routes import FortressId, Named
from fortress.web.scores import referee, service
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
    referee.check_claim(world, claim)
    return await run_in_threadpool(
        keep, await workers.run(referee.winning_keys, world, claim.inputs)
    )


@router.get("")
def list_scores(database: Database, publication: Named, paging: Paged) -> Page[Entry]:
    return service.leaderboard(database, publication, paging)
