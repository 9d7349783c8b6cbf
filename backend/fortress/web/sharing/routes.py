from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from fortress.web.compiler.schemas import FortressInput
from fortress.web.compiler.service import runnable
from fortress.web.core.http.unread_bodies import Unread, UnreadBody, UnreadBodyRoute
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.sharing.offline import offline_file

router = APIRouter(tags=["sharing"], route_class=UnreadBodyRoute)


@router.post("/offline-pages", response_class=HTMLResponse, dependencies=limited(Rate.COMPUTING))
async def make_offline_page(steps: InSteps, body: UnreadBody[FortressInput]) -> HTMLResponse:
    """One HTML file that plays the fortress from disk. Nothing is stored."""
    return await steps.chores.run(_offline_page, body)


def _offline_page(body: Unread[FortressInput]) -> HTMLResponse:
    return offline_file(runnable(body.read()), author=None)
