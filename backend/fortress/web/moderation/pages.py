from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import HTMLResponse

from fortress.web.core.callers import require_moderator
from fortress.web.core.database import Database
from fortress.web.core.pages import render
from fortress.web.moderation import service
from fortress.web.moderation.schemas import Pile

router = APIRouter(include_in_schema=False, dependencies=[Depends(require_moderator)])


@router.get("/moderation")
def moderation_page(
    request: Request, database: Database, wanted: Annotated[Pile, Query()]
) -> HTMLResponse:
    cases, banned = service.cases(database, wanted), service.banned_users(database)
    return render(request, "moderation/moderation.html", cases=cases, banned=banned, wanted=wanted)
