from types import SimpleNamespace
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse

from fortress.web.core.database.reading import reader_of
from fortress.web.core.http.callers import caller_of
from fortress.web.core.pages.rendering import render
from fortress.web.fortresses import queries
from fortress.web.fortresses.definitions import Definition, description_of
from fortress.web.fortresses.routes import FortressId
from fortress.web.scores import service
from fortress.web.scores.schemas import Board

router = APIRouter(include_in_schema=False)


@router.get("/f/{id}/scores")
def scores_page(
    request: Request, fortress_id: FortressId, board: Annotated[Board, Query()]
) -> HTMLResponse:
    row = queries.require_row(
        reader_of(request), queries.ONE, fortress_id, caller_of(request), board.revision
    )
    game = Definition.of(request, row)
    description = description_of(game)
    scores = service.leaderboard(game, row.revision, board) if description.facts.ranked else None
    return render(
        request,
        "scores/scores.html",
        details=SimpleNamespace(**row._asdict(), fortress=description.facts),
        levels=description.levels,
        scores=scores,
        board=board,
    )
