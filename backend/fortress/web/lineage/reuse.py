"""Where a fortress's entities came from, and where they went."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from fortress.web.core.http.paging import Page, Paging, fetch_by_offset
from fortress.web.fortresses.queries import SUMMARIES
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.tables import Credit, Publication
from fortress.web.lineage.schemas import Reuse


class Borrowers(NamedTuple):
    first: list[Summary]
    others: int


def sources_of(database: Session, borrower: Publication) -> dict[int, Summary]:
    """By each borrowed entity's place in the cast."""
    query = (
        SUMMARIES.add_columns(Credit.entity)
        .join(Credit, Credit.source_serial == Publication.serial)
        .where(Credit.fortress_serial == borrower.serial, Publication.public)
    )
    return {row["entity"]: Summary(**row) for row in database.execute(query).mappings()}


def first_borrowers(database: Session, source: Publication, most: int) -> dict[int, Borrowers]:
    """By each borrowed entity's place in its own cast."""
    loans = (
        select(
            Credit.source_entity,
            Credit.fortress_serial,
            func.row_number()
            .over(partition_by=Credit.source_entity, order_by=Credit.fortress_serial)
            .label("place"),
            func.count().over(partition_by=Credit.source_entity).label("total"),
        )
        .join(Publication, Publication.serial == Credit.fortress_serial)
        .where(Credit.source_serial == source.serial, Publication.public)
        .group_by(Credit.source_entity, Credit.fortress_serial)
        .subquery()
    )
    query = (
        SUMMARIES.add_columns(loans.c.source_entity, loans.c.total)
        .join(loans, loans.c.fortress_serial == Publication.serial)
        .where(loans.c.place <= most)
        .order_by(loans.c.place)
    )
    first = defaultdict(list)
    totals = {}
    for row in database.execute(query).mappings():
        first[row["source_entity"]].append(Summary(**row))
        totals[row["source_entity"]] = row["total"]
    return {entity: Borrowers(some, totals[entity] - len(some)) for entity, some in first.items()}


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
