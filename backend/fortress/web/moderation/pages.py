from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import HTMLResponse

from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import require_moderator
from fortress.web.core.pages.rendering import render
from fortress.web.moderation import accounts, service
from fortress.web.moderation.schemas import CaseFilter

router = APIRouter(include_in_schema=False, dependencies=[Depends(require_moderator)])


@router.get("/moderation")
def moderation_page(
    request: Request, database: Database, wanted: Annotated[CaseFilter, Query()]
) -> HTMLResponse:
    cases = service.cases(database, wanted)
    banned = accounts.banned_users(database)
    return render(request, "moderation/moderation.html", cases=cases, banned=banned, wanted=wanted)
