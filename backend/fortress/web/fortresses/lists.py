"""Finds fortresses, a page at a time."""

from sqlalchemy import ColumnElement, literal, tuple_
from sqlalchemy.orm import InstrumentedAttribute, Session

from fortress.model.characters import searchable, tidy
from fortress.model.vocabulary import LIMITS
from fortress.web.accounts.tables import User
from fortress.web.accounts.users import folded
from fortress.web.core.paging import Page, Paging, bad_cursor, fetch_page, number_in
from fortress.web.fortresses.queries import SUMMARIES, find
from fortress.web.fortresses.schemas import Order, Search, Summary
from fortress.web.fortresses.tables import Publication

IN_THE_GALLERY = Publication.public & ~Publication.superseded

_COUNTS = {"played": Publication.plays, "liked": Publication.likes, "remixed": Publication.remixes}


def search(database: Session, wanted: Search) -> Page[Summary]:
    words = searchable(tidy(wanted.name, LIMITS.name)).split()
    conditions = [_contains(Publication.name_folded, word) for word in words]
    if author := folded(wanted.author):
        conditions.append(_contains(User.username_folded, author))
    if wanted.playable:
        conditions.append(Publication.playable.is_(True))
    return summaries(database, wanted, IN_THE_GALLERY, *conditions, order=wanted.sort)


def _contains(column: InstrumentedAttribute[str], word: str) -> ColumnElement[bool]:
    # The index needs three letters. For fewer PostgreSQL would read it all in vain, unless it
    # cannot tell that this is the column.
    return (column if len(word) >= 3 else column + "").contains(word, autoescape=True)


def made_by(
    database: Session, author_serial: int, paging: Paging, *, unlisted: bool, unshown: bool
) -> Page[Summary]:
    """What is in the gallery, and if asked what is unlisted, or held or hidden."""
    conditions = [Publication.author_serial == author_serial, ~Publication.deleted]
    conditions += [] if unlisted else [Publication.listed.is_(True), ~Publication.superseded]
    conditions += [] if unshown else [Publication.review == "shown"]
    return summaries(database, paging, *conditions)


def summaries(
    database: Session, paging: Paging, *conditions: ColumnElement[bool], order: Order = "newest"
) -> Page[Summary]:
    """A cursor is the last one's id and count, so that new ones shift no page."""
    count = _COUNTS.get(order)
    keys = [Publication.serial] if count is None else [count, Publication.serial]
    query = SUMMARIES.where(*conditions).order_by(*(key.desc() for key in keys))
    if paging.cursor:
        last, _, its_count = paging.cursor.partition(".")
        before = [] if count is None else [number_in(its_count)]
        query = query.where(
            tuple_(*keys) < tuple_(*map(literal, [*before, serial_at(database, last)]))
        )
    rows, next_cursor = fetch_page(
        database,
        query,
        paging.limit,
        lambda row: row["id"] if count is None else f"{row['id']}.{row[count.key]}",
    )
    return Page(items=[Summary(**row) for row in rows], next_cursor=next_cursor)


def serial_at(database: Session, cursor: str) -> int:
    last = find(database, cursor)
    if last is None:
        raise bad_cursor()
    return last.serial
