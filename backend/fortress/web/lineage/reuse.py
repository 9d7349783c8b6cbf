"""Where a fortress's entities came from, and where they went."""

from sqlalchemy import bindparam, func, select, tuple_
from sqlalchemy.orm import Session

from fortress.web.accounts.tables import User
from fortress.web.core.database.reading import AnyRow, Reader, prepared
from fortress.web.core.http.paging import Page, Paging, fetch_by_offset
from fortress.web.fortresses.credits import (
    CURRENT_BORROWER,
    SOURCE,
    SOURCE_IS_SHOWN,
    SOURCE_REVISION_IS_SHOWN,
)
from fortress.web.fortresses.entity_keys import key_at, places_by_key
from fortress.web.fortresses.queries import SUMMARIES
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.tables import Credit, Publication
from fortress.web.lineage.schemas import Reuse

_NAMED = select(Publication.id, Publication.name)
_SOURCES = prepared(
    _NAMED.add_columns(User.username.label("author"), Publication.revision.label("latest_revision"))
    .add_columns(Credit.entity, Credit.source_revision.label("revision"), Credit.source_entity)
    .join(User, User.serial == Publication.author_serial)
    .join(Credit, SOURCE)
    .where(Credit.fortress_serial == bindparam("serial"), Credit.revision == bindparam("revision"))
    .where(SOURCE_IS_SHOWN)
    .order_by(Credit.entity)
)
_IS_SHOWN = Publication.public & SOURCE_REVISION_IS_SHOWN  # of a loan, joined to its borrower
_LOANS = (
    _NAMED.add_columns(
        Credit.source_key,
        func.row_number()
        .over(partition_by=Credit.source_key, order_by=Publication.serial)
        .label("place"),
        func.count().over(partition_by=Credit.source_key).label("total"),
    )
    .join(Credit, CURRENT_BORROWER)
    .where(Credit.source_serial == bindparam("serial"), _IS_SHOWN)
    .group_by(Credit.source_key, Publication.serial)
    .subquery()
)
_FIRST_LOANS = prepared(
    select(_LOANS).where(_LOANS.c.place <= bindparam("most")).order_by("source_key", "place")
)


def sources_of(reader: Reader, borrower: AnyRow) -> tuple[AnyRow, ...]:
    """The public source of each borrowed `entity`, and the `revision` that it came from."""
    return tuple(reader.rows(_SOURCES, serial=borrower.serial, revision=borrower.revision))


def first_borrowers(reader: Reader, source: AnyRow, most: int) -> tuple[tuple[AnyRow, ...], ...]:
    """For each entity of this revision, up to `most`, with the `total` that have borrowed it."""
    loans = reader.rows(_FIRST_LOANS, serial=source.serial, most=most)
    keys = places_by_key(source.entity_keys, len(source.entity_names))
    return tuple(tuple(loan for loan in loans if loan.source_key == key) for key in keys)


def borrowers_of(database: Session, source: AnyRow, entity: int, paging: Paging) -> Page[Summary]:
    loans = select(Credit.fortress_serial, Credit.revision).where(SOURCE_REVISION_IS_SHOWN)
    loans = loans.filter_by(
        source_serial=source.serial, source_key=key_at(source.entity_keys, entity)
    )
    query = SUMMARIES.where(
        tuple_(Publication.serial, Publication.revision).in_(loans), Publication.public
    )
    rows, next_cursor = fetch_by_offset(database, query.order_by(Publication.serial), paging)
    return Page(items=[Summary(**row) for row in rows], next_cursor=next_cursor)


def reuses_of(database: Session, source: AnyRow, paging: Paging) -> Page[Reuse]:
    """Of the entities that this revision has, whichever revision they were borrowed from."""
    places = places_by_key(source.entity_keys, len(source.entity_names))
    query = (
        SUMMARIES.add_columns(Credit.source_key, Credit.source_revision)
        .join(Credit, CURRENT_BORROWER)
        .where(Credit.source_serial == source.serial, Credit.source_key.in_(places), _IS_SHOWN)
        .order_by(Publication.serial, Credit.entity)
    )
    rows, next_cursor = fetch_by_offset(database, query, paging)
    items = [
        Reuse(
            entity=places[row["source_key"]],
            source_revision=row["source_revision"],
            fortress=Summary(**row),
        )
        for row in rows
    ]
    return Page(items=items, next_cursor=next_cursor)
