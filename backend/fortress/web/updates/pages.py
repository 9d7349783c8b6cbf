from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse

from fortress.web.core.database.reading import Reading
from fortress.web.core.http.callers import Anyone
from fortress.web.core.pages.rendering import render
from fortress.web.fortresses import queries
from fortress.web.fortresses.routes import FortressId
from fortress.web.fortresses.schemas import RevisionNumber
from fortress.web.updates.listing import newest_revisions

PAGE_SIZE = 20

router = APIRouter(include_in_schema=False)


@router.get("/f/{id}/revisions")
def revisions_page(
    request: Request,
    reader: Reading,
    caller: Anyone,
    fortress_id: FortressId,
    last: Annotated[RevisionNumber | None, Query()] = None,
) -> HTMLResponse:
    row = queries.require_row(reader, queries.ONE, fortress_id, caller)
    revisions = newest_revisions(reader, row, caller, PAGE_SIZE + 1, last)
    return render(
        request,
        "updates/revisions.html",
        details=row,
        revisions=revisions[:PAGE_SIZE],
        older=revisions[PAGE_SIZE:],
        owned=queries.owns(caller, row),
    )
