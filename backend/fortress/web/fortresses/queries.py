"""Reads published fortresses."""

import re
from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus
from typing import Any

from sqlalchemy import RowMapping, Select, and_, select
from sqlalchemy.orm import Session, aliased

from fortress.model.characters import tidy
from fortress.model.vocabulary import LIMITS
from fortress.web.accounts.tables import User
from fortress.web.core.problems import SiteError
from fortress.web.fortresses.schemas import Details, Search, Summary, SummaryPage
from fortress.web.fortresses.tables import Publication

_Parent = aliased(Publication, name="parent")
_POSSIBLE_ID = re.compile(r"[0-9a-z]+")

# The one place where a parent's id is read, and so the one place that keeps an unlisted one secret.
SUMMARIES = (
    select(
        Publication.id,
        Publication.name,
        User.username.label("author"),
        _Parent.id.label("parent_id"),
        Publication.playable,
        Publication.listed,
        Publication.entity_names,
        Publication.created_at,
        Publication.deleted,
    )
    .join(User, User.serial == Publication.author_serial)
    .outerjoin(_Parent, and_(_Parent.serial == Publication.parent_serial, _Parent.listed))
)


def find(database: Session, fortress_id: str) -> Publication | None:
    """The row with this id, even if only a marker is left of it."""
    if not _POSSIBLE_ID.fullmatch(fortress_id):
        return None
    return database.scalar(select(Publication).where(Publication.id == fortress_id))


def require(database: Session, fortress_id: str) -> Publication:
    found = find(database, fortress_id)
    if found is None or found.deleted:
        detail = "There is no such fortress. The link may be cut off, or its maker deleted it."
        raise SiteError(HTTPStatus.NOT_FOUND, detail)
    return found


def summarise(database: Session, publication: Publication) -> Summary:
    row = database.execute(SUMMARIES.where(Publication.serial == publication.serial))
    return Summary(**row.mappings().one())


def details(database: Session, publication: Publication) -> Details:
    """With the fortress as it is downloaded: it names this one as the parent of a remix."""
    fortress = replace(
        publication.definition,
        name=publication.name,
        notes=publication.notes,
        parent=publication.id if publication.listed else "",
    )
    summary = summarise(database, publication)
    return Details(**dict(summary), notes=publication.notes, fortress=fortress)


def search(database: Session, wanted: Search) -> SummaryPage:
    query = SUMMARIES.where(Publication.listed, ~Publication.deleted, ~Publication.superseded)
    parts = (User.username_folded, wanted.author), (Publication.name_folded, wanted.name)
    for column, typed in parts:
        if part := tidy(typed, LIMITS.name).casefold():
            query = query.where(column.contains(part, autoescape=True))
    if wanted.cursor:
        query = query.where(Publication.serial < cursor_serial(database, wanted.cursor))
    rows, next_cursor = page(database, query.order_by(Publication.serial.desc()), wanted.limit)
    return SummaryPage(items=[Summary(**row) for row in rows], next_cursor=next_cursor)


def page(
    database: Session, query: Select[*tuple[Any, ...]], limit: int
) -> tuple[Sequence[RowMapping], str | None]:
    """Up to `limit` rows and, if there are more, a cursor: the id of the last."""
    rows = database.execute(query.limit(limit + 1)).mappings().all()
    return rows[:limit], rows[limit - 1]["id"] if len(rows) > limit else None


def cursor_serial(database: Session, cursor: str) -> int:
    last = find(database, cursor)
    if last is None:
        detail = "cursor: this is not the next_cursor of any page"
        raise SiteError(HTTPStatus.UNPROCESSABLE_ENTITY, detail)
    return last.serial
