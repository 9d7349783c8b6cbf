from http import HTTPStatus

from fastapi import APIRouter

from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import SignedIn
from fortress.web.core.http.paging import Paged
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.inbox import entries
from fortress.web.inbox.schemas import Inbox, ReadEntries

router = APIRouter(prefix="/inbox", tags=["inbox"])


@router.get("")
def get_inbox(database: Database, account: SignedIn, paging: Paged) -> Inbox:
    """What others have done with your fortresses, and answers to your comments. Unread first."""
    return entries.inbox_of(database, account.serial, paging)


@router.post("/read", status_code=HTTPStatus.NO_CONTENT, dependencies=limited(Rate.CHANGING))
def mark_inbox_read(database: Database, account: SignedIn, seen: ReadEntries | None = None) -> None:
    entries.mark_read(database, account.serial, seen.ids if seen else None)
