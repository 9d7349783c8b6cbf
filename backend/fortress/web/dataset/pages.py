from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from fortress.web.core.database.transactions import Database
from fortress.web.core.pages.rendering import render
from fortress.web.dataset import stats
from fortress.web.dataset.export import TERMS

router = APIRouter(include_in_schema=False)


@router.get("/stats")
def stats_page(request: Request, database: Database) -> HTMLResponse:
    return render(request, "dataset/stats.html", stats=stats.gather(database), terms=TERMS)
