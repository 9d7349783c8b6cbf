"""Who is a remix of whom, in a fixed number of queries however large the family."""

from sqlalchemy import RowMapping, select
from sqlalchemy.orm import Session

from fortress.web.core.schemas import Paging
from fortress.web.fortresses.queries import SUMMARIES, cursor_serial, page
from fortress.web.fortresses.schemas import Lineage, Marker, Summary
from fortress.web.fortresses.tables import Publication


def trace(database: Session, subject: Publication, paging: Paging) -> Lineage:
    descendants, next_cursor = _descendants(database, subject, paging)
    ancestors = _ancestors(database, subject)
    return Lineage(ancestors=ancestors, descendants=descendants, next_cursor=next_cursor)


def parent_of(database: Session, subject: Publication) -> Summary | Marker | None:
    if subject.parent_serial is None:
        return None
    row = database.execute(SUMMARIES.where(Publication.serial == subject.parent_serial))
    return _relative(row.mappings().one())


def _ancestors(database: Session, subject: Publication) -> list[Summary | Marker]:
    parents = select(Publication.parent_serial.label("serial"))
    line = parents.where(Publication.serial == subject.serial).cte("line", recursive=True)
    line = line.union_all(parents.join(line, Publication.serial == line.c.serial))
    # A parent is always older than its remix, so newest first is nearest first.
    query = SUMMARIES.join(line, Publication.serial == line.c.serial)
    rows = database.execute(query.order_by(Publication.serial.desc())).mappings()
    return [_relative(row) for row in rows]


def _descendants(
    database: Session, subject: Publication, paging: Paging
) -> tuple[list[Summary | Marker], str | None]:
    serials = select(Publication.serial)
    tree = serials.where(Publication.parent_serial == subject.serial).cte("tree", recursive=True)
    tree = tree.union_all(serials.join(tree, Publication.parent_serial == tree.c.serial))
    query = SUMMARIES.join(tree, Publication.serial == tree.c.serial).where(Publication.listed)
    if paging.cursor:
        query = query.where(Publication.serial > cursor_serial(database, paging.cursor))
    rows, next_cursor = page(database, query.order_by(Publication.serial), paging.limit)
    return [_relative(row) for row in rows], next_cursor


def _relative(row: RowMapping) -> Summary | Marker:
    if row["listed"] and not row["deleted"]:
        return Summary(**row)
    return Marker(
        id=row["id"] if row["listed"] else None,
        parent_id=row["parent_id"],
        name=None,
        marker="deleted" if row["deleted"] else "unlisted",
    )
