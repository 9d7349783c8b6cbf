"""Moves what a browser published signed out into the account that has signed in on it."""

from http import HTTPStatus

from sqlalchemy import bindparam
from sqlalchemy.orm import Session

from fortress.web.accounts import users
from fortress.web.core.database.reading import Reader
from fortress.web.core.errors import SiteError
from fortress.web.core.http.callers import Account, Caller
from fortress.web.core.http.paging import Page, Paging
from fortress.web.fortresses import lists, queries
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.tables import Publication
from fortress.web.inbox import service as inbox

_FROM_A_BROWSER = Publication.visitor == bindparam("visitor")


def unclaimed(reader: Reader, caller: Caller, paging: Paging) -> Page[Summary]:
    if caller.visitor is None:
        return Page(items=[], next_cursor=None)
    return lists.listing(
        reader, paging, _FROM_A_BROWSER, values={"visitor": caller.visitor}
    ).summaries()


def any_unclaimed(reader: Reader, caller: Caller) -> bool:
    return bool(unclaimed(reader, caller, Paging(limit=1)).items)


def claim(database: Session, caller: Caller, account: Account, publication: Publication) -> None:
    """Its token and the browser lose their hold, since others may use that browser next."""
    author = users.lock(database, account.serial)
    queries.lock(database, publication)
    if not queries.owns(caller, publication):
        detail = "It is someone else's, or another browser published it."
        raise SiteError(HTTPStatus.FORBIDDEN, detail)
    inbox.hand_over(database, publication, author.serial)
    publication.author_serial = author.serial
    publication.token_hash = publication.visitor = publication.request_hash = None
