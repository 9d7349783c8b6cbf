from datetime import timedelta

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from fortress.render.svg import draw_entity
from fortress.web.backpack import service
from fortress.web.core.clock import now
from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Anyone
from fortress.web.core.http.paging import Paging
from fortress.web.core.pages.rendering import render

router = APIRouter(include_in_schema=False)

_UNDO_OFFERED = timedelta(minutes=10)


@router.get("/backpack")
def backpack_page(request: Request, database: Database, caller: Anyone) -> HTMLResponse:
    """The drawer on other pages shows a part of this one."""
    account = caller.account
    items = service.contents(database, account, Paging()).items if account else []
    pictured = [
        (item, Markup(draw_entity(item.entity, item.entity.colour or ""))) for item in items
    ]
    return render(
        request,
        "backpack/backpack.html",
        items=pictured,
        capacity=service.CAPACITY,
        taken_out=service.taken_out(database, account, now() - _UNDO_OFFERED) if account else [],
    )
