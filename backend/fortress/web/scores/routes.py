from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Query, Request
from sqlalchemy.orm import Session

from fortress.web.core.database.reading import reader_of
from fortress.web.core.http.callers import Anyone, Unbanned
from fortress.web.core.http.paging import Page
from fortress.web.core.jobs.shares import Urgency
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.jobs.workers import Workers
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.fortresses import queries
from fortress.web.fortresses.definitions import Definition
from fortress.web.fortresses.routes import FortressId
from fortress.web.fortresses.snapshots import require_definition, size_as_text
from fortress.web.scores import service, verification
from fortress.web.scores.schemas import Board, Entry, NewScore

router = APIRouter(prefix="/fortresses/{id}/scores", tags=["scores"])


@router.post("", status_code=HTTPStatus.CREATED, dependencies=limited(Rate.COMPUTING))
async def add_score(
    fortress_id: FortressId,
    caller: Unbanned,
    steps: InSteps,
    workers: Workers,
    claim: NewScore,
) -> Entry:
    """Replays the keys on the server, and answers with the player's best win so far."""

    def store(database: Session, keys: str) -> Entry:
        game = queries.require(database, fortress_id, caller)
        return service.record(database, game, caller, run, keys, hinted=claim.hinted)

    definition = await steps.in_transaction(require_definition, fortress_id, caller)
    run = await steps.compute(
        size_as_text(definition), verification.eligible_run, definition, claim
    )
    keys = await workers.at(Urgency.PLAYING).run(verification.winning_keys, definition, run)
    return await steps.in_transaction(store, keys)


@router.get("")
def list_scores(
    request: Request, fortress_id: FortressId, caller: Anyone, board: Annotated[Board, Query()]
) -> Page[Entry]:
    """The leaderboard of one level."""
    row = queries.require_row(reader_of(request), service.GAME, fortress_id, caller)
    return service.leaderboard(Definition.of(request, row), board)
