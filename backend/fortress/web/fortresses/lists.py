"""Finds fortresses, a page at a time."""

from sqlalchemy import ColumnElement, and_, literal, select, tuple_
from sqlalchemy.orm import Session

from fortress.model.characters import searchable, tidy
from fortress.model.vocabulary import LIMITS
from fortress.web.accounts.tables import User
from fortress.web.accounts.users import folded
from fortress.web.core.http.paging import Page, Paging, bad_cursor, fetch_page, number_in
from fortress.web.fortresses.queries import SUMMARIES, find
from fortress.web.fortresses.schemas import Order, Search, Summary
from fortress.web.fortresses.tables import Publication

IN_THE_GALLERY = Publication.public & ~Publication.superseded

_COUNTS = {"played": Publication.plays, "liked": Publication.likes, "remixed": Publication.remixes}
_COMMON = 300


def search(database: Session, wanted: Search) -> Page[Summary]:
    words = searchable(tidy(wanted.name, LIMITS.name)).split()
    conditions = [
        Publication.name_folded.contains(word, autoescape=True) for word in words if len(word) >= 3
    ]
    if short := [word for word in words if len(word) < 3]:
        conditions.append(_named_with_short(database, short))
    if author := searchable(folded(wanted.author)):
        conditions.append(User.username_searchable.contains(author, autoescape=True))
    if wanted.playable:
        conditions.append(Publication.playable.is_(True))
    return summaries(database, wanted, IN_THE_GALLERY, *conditions, order=wanted.sort)


def _named_with_short(database: Session, words: list[str]) -> ColumnElement[bool]:
    # Too short for trigrams, which the empty string keeps PostgreSQL from reading in vain.
    name = Publication.name_folded + ""
    having = and_(*(name.contains(word, autoescape=True) for word in words))
    # A common word soon fills a page, in any order. A rare one would have the whole wide table
    # read, so its few fortresses are first picked from the narrow index of names.
    newest = select(Publication.serial).where(having).order_by(Publication.serial.desc())
    found = database.scalars(newest.limit(_COMMON)).all()
    return having if len(found) == _COMMON else Publication.serial.in_(found)


def made_by(
    database: Session, author_serial: int, paging: Paging, *, unlisted: bool, unshown: bool
) -> Page[Summary]:
    """What is in the gallery, and if asked what is unlisted, or held or hidden."""
    conditions = [Publication.author_serial == author_serial, ~Publication.deleted]
    if not unlisted:
        conditions += [Publication.listed.is_(True), ~Publication.superseded]
    if not unshown:
        conditions.append(Publication.review == "shown")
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
