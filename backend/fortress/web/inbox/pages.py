from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import SignedIn
from fortress.web.core.http.paging import Paged
from fortress.web.core.pages.rendering import render
from fortress.web.inbox import entries
from fortress.web.inbox.tables import KEPT_FOR

router = APIRouter(include_in_schema=False)


@router.get("/inbox")
def inbox_page(
    request: Request, database: Database, account: SignedIn, paging: Paged
) -> HTMLResponse:
    inbox = entries.inbox_of(database, account.serial, paging)
    return render(request, "inbox/inbox.html", inbox=inbox, paging=paging, days=KEPT_FOR.days)
