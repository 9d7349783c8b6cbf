"""Traces a family, at the cost of the page that is asked for, however large the family is."""

from typing import Literal

from sqlalchemy import RowMapping, bindparam
from sqlalchemy.orm import Session

from fortress.web.core.database.reading import AnyRow
from fortress.web.core.http.paging import Paging, number_in
from fortress.web.fortresses.lists import serial_at
from fortress.web.fortresses.queries import SUMMARIES
from fortress.web.fortresses.tables import Publication
from fortress.web.lineage import lines
from fortress.web.lineage.schemas import Lineage, Marker, Relative

_RELATIVES = SUMMARIES.add_columns(
    Publication.nameable.label("nameable"),
    Publication.deleted,
    Publication.changes,
)
_PARENT = _RELATIVES.where(Publication.serial == bindparam("parent"))
_ANCESTORS = _RELATIVES.where(Publication.serial.in_(lines.ANCESTORS)).order_by(
    Publication.serial.desc()
)
_DESCENDANTS = _RELATIVES.where(Publication.serial.in_(lines.DESCENDANTS)).order_by(
    Publication.serial
)


def trace(database: Session, subject: Publication, paging: Paging) -> Lineage:
    """A cursor is how many ancestors have been given, and the id of the last descendant."""
    given, _, last = (paging.cursor or "0").partition(".")
    skipped = number_in(given)
    ancestors = _ancestors(database, subject, skipped, paging.limit)
    descendants, more = _descendants(database, subject, last, paging.limit)
    skipped += len(ancestors)
    last = (descendants[-1].id or "") if descendants else last
    next_cursor = f"{skipped}.{last}" if more or skipped < subject.generation - 1 else None
    return Lineage(ancestors=ancestors, descendants=descendants, next_cursor=next_cursor)


def parent_of(database: Session, subject: AnyRow) -> Relative | Marker | None:
    if subject.parent_serial is None:
        return None
    return _relative(database.execute(_PARENT, {"parent": subject.parent_serial}).mappings().one())


def _ancestors(
    database: Session, subject: Publication, skipped: int, limit: int
) -> list[Relative | Marker]:
    youngest = subject.generation - 1 - skipped
    if youngest < 1:
        return []
    window = {"subject": subject.serial, "youngest": youngest, "oldest": youngest - limit + 1}
    return [_relative(row) for row in database.execute(_ANCESTORS, window).mappings()]


def _descendants(
    database: Session, subject: Publication, after: str, limit: int
) -> tuple[list[Relative | Marker], bool]:
    window = {
        "subject": subject.serial,
        "generation": subject.generation,
        "after": max(subject.serial, serial_at(database, after) if after else 0),
        "limit": limit + 1,
    }
    rows = database.execute(_DESCENDANTS, window).mappings().all()
    return [_relative(row) for row in rows[:limit]], len(rows) > limit


def _relative(row: RowMapping) -> Relative | Marker:
    if row["nameable"] and not row["deleted"]:
        changes = row["changes"] if row["parent_revision"] else None
        return Relative.model_validate({**row, "changes": changes})
    reason: Literal["deleted", "hidden", "unlisted"] = "hidden" if row["listed"] else "unlisted"
    return Marker(
        id=row["id"] if row["nameable"] else None,
        parent_id=row["parent_id"],
        name=None,
        marker="deleted" if row["deleted"] else reason,
    )
