"""Traces a family, in a fixed number of queries however large it is."""

from typing import Literal, NamedTuple

from sqlalchemy import RowMapping, select
from sqlalchemy.orm import Session

from fortress.model.prose.differences import changed_cells, describe_changes, first_changed_level
from fortress.web.core.errors import not_found
from fortress.web.core.http.paging import Paging, fetch_page, number_in
from fortress.web.fortresses.lists import serial_at
from fortress.web.fortresses.queries import SUMMARIES, Parent, summarise
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.tables import Publication
from fortress.web.lineage.schemas import Difference, Lineage, Marker, Relative
from fortress.web.simulations.runs import require_level

_RELATIVES = SUMMARIES.add_columns(
    Publication.nameable.label("nameable"),
    Publication.deleted,
    Publication.changes,
    Parent.deleted.label("parent_deleted"),
)


class Descent(NamedTuple):
    """A remix's nearest public ancestor, and what has changed since."""

    ancestor: Summary
    is_parent: bool
    sentences: list[str]
    level: int  # the first whose map has changed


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


def parent_of(database: Session, subject: Publication) -> Relative | Marker | None:
    return next(iter(_ancestors(database, subject, 0, 1)), None)


def difference(database: Session, remix: Publication, level: int | None) -> Difference:
    """Only from a public ancestor, since it tells of that one too."""
    ancestor = _nearest_public_ancestor(database, remix)
    if ancestor is None:
        raise not_found("This fortress has no ancestor that can be shown.")
    level = level or first_changed_level(ancestor.definition, remix.definition)
    require_level(remix.definition, level)
    return Difference(
        ancestor=summarise(database, ancestor),
        sentences=_sentences(ancestor, remix),
        level=level,
        cells=changed_cells(ancestor.definition, remix.definition, level),
    )


def descent_of(database: Session, remix: Publication) -> Descent | None:
    ancestor = _nearest_public_ancestor(database, remix)
    if ancestor is None:
        return None
    is_parent = ancestor.serial == remix.parent_serial
    # An ancestor's definition is read only if it is needed.
    level = (
        first_changed_level(ancestor.definition, remix.definition)
        if remix.definition.more_levels
        else 1
    )
    return Descent(summarise(database, ancestor), is_parent, _sentences(ancestor, remix), level)


def _sentences(ancestor: Publication, remix: Publication) -> list[str]:
    if ancestor.serial == remix.parent_serial:
        return remix.changes
    return describe_changes(ancestor.definition, remix.definition)


def _nearest_public_ancestor(database: Session, remix: Publication) -> Publication | None:
    if remix.parent_serial is None:
        return None
    parents = select(Publication.parent_serial.label("serial"))
    line = parents.where(Publication.serial == remix.serial).cte("line", recursive=True)
    further = parents.join(line, Publication.serial == line.c.serial)
    line = line.union_all(further.where(~Publication.public))
    query = select(Publication).join(line, Publication.serial == line.c.serial)
    return database.scalar(query.where(Publication.public))


def _ancestors(
    database: Session, subject: Publication, skipped: int, limit: int
) -> list[Relative | Marker]:
    youngest = subject.generation - 1 - skipped
    parents = select(Publication.parent_serial.label("serial"))
    line = parents.where(Publication.serial == subject.serial).cte("line", recursive=True)
    further = parents.join(line, Publication.serial == line.c.serial)
    line = line.union_all(further.where(Publication.generation > youngest - limit + 1))
    query = _RELATIVES.join(line, Publication.serial == line.c.serial)
    query = query.where(Publication.generation <= youngest).order_by(Publication.generation.desc())
    return [_relative(row) for row in database.execute(query).mappings()]


def _descendants(
    database: Session, subject: Publication, after: str, limit: int
) -> tuple[list[Relative | Marker], bool]:
    serials = select(Publication.serial)
    tree = serials.where(Publication.parent_serial == subject.serial).cte("tree", recursive=True)
    tree = tree.union_all(serials.join(tree, Publication.parent_serial == tree.c.serial))
    query = _RELATIVES.join(tree, Publication.serial == tree.c.serial).where(Publication.nameable)
    if after:
        query = query.where(Publication.serial > serial_at(database, after))
    rows, more = fetch_page(
        database, query.order_by(Publication.serial), limit, lambda row: row["id"]
    )
    return [_relative(row) for row in rows], more is not None


def _relative(row: RowMapping) -> Relative | Marker:
    if row["nameable"] and not row["deleted"]:
        comparable = row["parent_id"] and not row["parent_deleted"]
        return Relative.model_validate({**row, "changes": row["changes"] if comparable else None})
    reason: Literal["deleted", "hidden", "unlisted"] = "hidden" if row["listed"] else "unlisted"
    return Marker(
        id=row["id"] if row["nameable"] else None,
        parent_id=row["parent_id"],
        name=None,
        marker="deleted" if row["deleted"] else reason,
    )
