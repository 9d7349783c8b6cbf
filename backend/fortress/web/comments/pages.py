from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from fortress.web.comments import queries, sections
from fortress.web.core.database.reading import Reading
from fortress.web.core.http.callers import Anyone
from fortress.web.core.http.paging import Paging
from fortress.web.core.http.schemas import ShortText
from fortress.web.core.pages.rendering import render
from fortress.web.fortresses.routes import FortressId

router = APIRouter(include_in_schema=False)

_ON_A_PAGE = 30


@router.get("/f/{id}/comments")
def comments_page(
    request: Request,
    reader: Reading,
    caller: Anyone,
    fortress_id: FortressId,
    cursor: ShortText | None = None,
) -> HTMLResponse:
    fortress = queries.require_fortress(reader, fortress_id, caller)
    thread = queries.thread_of(
        reader, fortress.serial, caller, Paging(limit=_ON_A_PAGE, cursor=cursor)
    )
    is_newest = cursor is None
    comments = sections.section(fortress, thread, caller, is_newest=is_newest)
    return render(
        request, "comments/comments.html", fortress=fortress, comments=comments, is_newest=is_newest
    )
