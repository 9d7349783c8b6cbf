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
from fortress.web.fortresses.routes import FortressId, Pinned
from fortress.web.fortresses.snapshots import read_definition, size_as_text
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
    revision: Pinned = None,
) -> Entry:
    """Replays the keys on the server, and answers with the player's best win so far."""

    def read(database: Session) -> tuple[int, str]:
        game = queries.require_revision(database, fortress_id, caller, claim.revision or revision)
        return game.revision, read_definition(database, game.serial, game.revision)

    def store(database: Session, win: verification.Win) -> Entry:
        game = queries.require_revision(database, fortress_id, caller, played)
        return service.record(database, game, caller, win, hinted=claim.hinted)

    played, definition = await steps.in_transaction(read)
    run = await steps.compute(
        size_as_text(definition), verification.eligible_run, definition, claim
    )
    win = await workers.at(Urgency.PLAYING).run(verification.verify_win, definition, run)
    return await steps.in_transaction(store, win)


@router.get("")
def list_scores(
    request: Request, fortress_id: FortressId, caller: Anyone, board: Annotated[Board, Query()]
) -> Page[Entry]:
    """The leaderboard of one level."""
    row = queries.require_row(reader_of(request), queries.ONE, fortress_id, caller, board.revision)
    return service.leaderboard(Definition.of(request, row), row.revision, board)
