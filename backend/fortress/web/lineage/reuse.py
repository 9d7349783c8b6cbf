"""Where a fortress's entities came from, and where they went."""

from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import Session

from fortress.web.accounts.tables import User
from fortress.web.core.database.reading import AnyRow, Reader, prepared
from fortress.web.core.http.paging import Page, Paging, fetch_by_offset
from fortress.web.fortresses.queries import SUMMARIES
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.tables import Credit, Publication
from fortress.web.lineage.schemas import Reuse

_NAMED = select(Publication.id, Publication.name)
_SOURCES = prepared(
    _NAMED.add_columns(User.username.label("author"), Credit.entity, Credit.source_entity)
    .join(User, User.serial == Publication.author_serial)
    .join(Credit, Credit.source_serial == Publication.serial)
    .where(Credit.fortress_serial == bindparam("serial"), Publication.public)
    .order_by(Credit.entity)
)
_LOANS = (
    _NAMED.add_columns(
        Credit.source_entity,
        func.row_number()
        .over(partition_by=Credit.source_entity, order_by=Publication.serial)
        .label("place"),
        func.count().over(partition_by=Credit.source_entity).label("total"),
    )
    .join(Credit, Credit.fortress_serial == Publication.serial)
    .where(Credit.source_serial == bindparam("serial"), Publication.public)
    .group_by(Credit.source_entity, Publication.serial)
    .subquery()
)
_FIRST_LOANS = prepared(
    select(_LOANS).where(_LOANS.c.place <= bindparam("most")).order_by("source_entity", "place")
)


def sources_of(reader: Reader, borrower_serial: int) -> tuple[AnyRow, ...]:
    """The public source of each borrowed `entity`."""
    return tuple(reader.rows(_SOURCES, serial=borrower_serial))


def first_borrowers(reader: Reader, source_serial: int, most: int) -> tuple[AnyRow, ...]:
    """Up to `most` for each `source_entity`, with the `total` that have borrowed it."""
    return tuple(reader.rows(_FIRST_LOANS, serial=source_serial, most=most))


def borrowers_of(
    database: Session, source: Publication, entity: int, paging: Paging
) -> Page[Summary]:
    loans = select(Credit.fortress_serial).filter_by(
        source_serial=source.serial, source_entity=entity
    )
    query = SUMMARIES.where(Publication.serial.in_(loans), Publication.public)
    rows, next_cursor = fetch_by_offset(database, query.order_by(Publication.serial), paging)
    return Page(items=[Summary(**row) for row in rows], next_cursor=next_cursor)


def reuses_of(database: Session, source: Publication, paging: Paging) -> Page[Reuse]:
    query = (
        SUMMARIES.add_columns(Credit.source_entity)
        .join(Credit, Credit.fortress_serial == Publication.serial)
        .where(Credit.source_serial == source.serial, Publication.public)
        .order_by(Publication.serial, Credit.entity)
    )
    rows, next_cursor = fetch_by_offset(database, query, paging)
    items = [Reuse(entity=row["source_entity"], fortress=Summary(**row)) for row in rows]
    return Page(items=items, next_cursor=next_cursor)
