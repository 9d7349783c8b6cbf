"""Where a fortress's entities came from, and where they went."""

from sqlalchemy.orm import Session

from fortress.web.core.paging import Page, Paging, fetch_by_offset
from fortress.web.fortresses.queries import SUMMARIES
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.tables import Credit, Publication
from fortress.web.lineage.schemas import Reuse


def sources_of(database: Session, borrower: Publication) -> dict[int, Summary]:
    """By each borrowed entity's place in the cast."""
    query = (
        SUMMARIES.add_columns(Credit.entity)
        .join(Credit, Credit.source_serial == Publication.serial)
        .where(Credit.fortress_serial == borrower.serial, Publication.public)
    )
    return {row["entity"]: Summary(**row) for row in database.execute(query).mappings()}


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
