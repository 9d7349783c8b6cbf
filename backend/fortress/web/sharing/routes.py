from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from fortress.web.compiler.schemas import FortressInput
from fortress.web.compiler.service import runnable
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.sharing.offline import offline_file

router = APIRouter(tags=["sharing"])


@router.post("/offline-pages", response_class=HTMLResponse, dependencies=limited(Rate.COMPUTING))
def make_offline_page(request: FortressInput) -> HTMLResponse:
    """One HTML file that plays the fortress from disk. Nothing is stored."""
    return offline_file(runnable(request), author=None)
