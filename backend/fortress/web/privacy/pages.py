from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from fortress.web.core.pages.rendering import render
from fortress.web.privacy.stored import PLACES

router = APIRouter(include_in_schema=False)


@router.get("/privacy")
def privacy_page(request: Request) -> HTMLResponse:
    return render(request, "privacy/privacy.html", places=PLACES)
