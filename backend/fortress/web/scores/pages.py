from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse

from fortress.web.core.database.transactions import Database
from fortress.web.core.pages.rendering import render
from fortress.web.fortresses import queries
from fortress.web.fortresses.routes import Visible
from fortress.web.scores import service
from fortress.web.scores.schemas import Board
from fortress.web.scores.verification import has_leaderboard

router = APIRouter(include_in_schema=False)


@router.get("/f/{id}/scores")
def scores_page(
    request: Request, database: Database, publication: Visible, board: Annotated[Board, Query()]
) -> HTMLResponse:
    details = queries.details(database, publication)
    ranked = has_leaderboard(details.fortress)
    scores = service.leaderboard(database, publication, board) if ranked else None
    return render(request, "scores/scores.html", details=details, scores=scores, board=board)
