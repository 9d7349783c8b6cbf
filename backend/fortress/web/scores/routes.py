from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.concurrency import run_in_threadpool

from fortress.model.fortress import Fortress
from fortress.web.core.database.transactions import Database, Transactions
from fortress.web.core.http.callers import Unbanned
from fortress.web.core.http.paging import Page
from fortress.web.core.jobs.workers import Workers
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.fortresses import queries
from fortress.web.fortresses.routes import FortressId, Visible
from fortress.web.scores import service, verification
from fortress.web.scores.schemas import Board, Entry, NewScore
from fortress.web.simulations.runs import require_run

router = APIRouter(prefix="/fortresses/{id}/scores", tags=["scores"])


@router.post("", status_code=HTTPStatus.CREATED, dependencies=limited(Rate.COMPUTING))
async def add_score(
    fortress_id: FortressId,
    caller: Unbanned,
    begin: Transactions,
    workers: Workers,
    claim: NewScore,
) -> Entry:
    """Replays the keys on the server, and answers with the player's best win so far."""

    def read() -> Fortress:
        with begin() as database:
            return queries.require(database, fortress_id, caller).definition

    def store(keys: str) -> Entry:
        with begin() as database:
            game = queries.require(database, fortress_id, caller)
            return service.record(database, game, caller, claim.level, keys, hinted=claim.hinted)

    world = await run_in_threadpool(read)
    run = require_run(world, claim.seed, claim.inputs, claim.level)
    verification.check_eligible(world, run)
    keys = await workers.run(verification.winning_keys, world, run)
    return await run_in_threadpool(store, keys)


@router.get("")
def list_scores(
    database: Database, publication: Visible, board: Annotated[Board, Query()]
) -> Page[Entry]:
    """The leaderboard of one level."""
    return service.leaderboard(database, publication, board)
