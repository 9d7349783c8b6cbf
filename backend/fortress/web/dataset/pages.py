from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from fortress.web.core.pages.rendering import render
from fortress.web.dataset.export import TERMS
from fortress.web.dataset.stats import Gathered

router = APIRouter(include_in_schema=False)


@router.get("/stats")
def stats_page(request: Request, stats: Gathered) -> HTMLResponse:
    return render(request, "dataset/stats.html", stats=stats, terms=TERMS)
