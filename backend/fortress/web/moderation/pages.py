from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import HTMLResponse

from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import require_moderator
from fortress.web.core.http.paging import Page
from fortress.web.core.http.schemas import ShortText
from fortress.web.core.pages.rendering import render
from fortress.web.moderation import accounts, comments, service
from fortress.web.moderation.schemas import Case, CaseFilter, CommentCase, CommentFilter

router = APIRouter(include_in_schema=False, dependencies=[Depends(require_moderator)])


class _Queue(CaseFilter):
    comment_id: ShortText | None = None
    comment_cursor: ShortText | None = None


@router.get("/moderation")
def moderation_page(
    request: Request, database: Database, wanted: Annotated[_Queue, Query()]
) -> HTMLResponse:
    """It has both kinds of case, unless it is asked for one case or for a later page."""
    cases = Page[Case](items=[], next_cursor=None)
    comment_cases = Page[CommentCase](items=[], next_cursor=None)
    if not (wanted.comment_id or wanted.comment_cursor):
        cases = service.cases(database, wanted)
    if not (wanted.fortress_id or wanted.cursor):
        which = CommentFilter(
            pile=wanted.pile, comment_id=wanted.comment_id, cursor=wanted.comment_cursor
        )
        comment_cases = comments.cases(database, which)
    return render(
        request,
        "moderation/moderation.html",
        cases=cases,
        comment_cases=comment_cases,
        banned=accounts.banned_users(database),
        wanted=wanted,
    )
