"""A fortress's revisions, with what each changed."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import and_, select
from sqlalchemy.orm import Session, aliased

from fortress.model.prose.updates import describe_rewording
from fortress.web.core.http.callers import Caller
from fortress.web.core.http.paging import Page, Paging, fetch_by_offset
from fortress.web.fortresses import queries
from fortress.web.fortresses.schemas import RevisionSummary
from fortress.web.fortresses.tables import Publication, Revision

_WITHHELD = "The revision before it is hidden, so what changed is not shown."

Previous = aliased(Revision, name="previous")
PREVIOUS = and_(
    Previous.fortress_serial == Revision.fortress_serial, Previous.number == Revision.previous
)
# What `summarise` reads beside a revision's number, name and notes.
SUMMARY_COLUMNS = (
    Revision.note,
    Revision.created_at.label("revised_at"),
    Revision.review.label("revision_review"),
    Revision.changes.label("own_changes"),
    Revision.previous.label("previous_number"),
    Previous.name.label("previous_name"),
    Previous.notes.label("previous_notes"),
    Previous.review.label("previous_review"),
)
SUMMARIES = (
    select(Revision.number.label("revision"), Revision.name, Revision.notes, *SUMMARY_COLUMNS)
    .select_from(Revision)
    .outerjoin(Previous, PREVIOUS)
    .order_by(Revision.number)
)


def list_revisions(
    database: Session, publication: Publication, caller: Caller, paging: Paging
) -> Page[RevisionSummary]:
    """Oldest first: those that the caller may see."""
    sees_all = queries.sees_unshown(caller, publication)
    query = SUMMARIES.where(Revision.fortress_serial == publication.serial)
    if not sees_all:
        query = query.where(Revision.review == "shown")
    rows, next_cursor = fetch_by_offset(database, query, paging)
    return Page(items=[summarise(row, sees_all=sees_all) for row in rows], next_cursor=next_cursor)


def summarise(row: Mapping[Any, Any], *, sees_all: bool) -> RevisionSummary:
    return RevisionSummary(
        revision=row["revision"],
        note=row["note"],
        created_at=row["revised_at"],
        changes=_changes(row, sees_all),
        review=row["revision_review"],
    )


def _changes(row: Mapping[Any, Any], sees_all: bool) -> list[str]:
    if row["previous_number"] is None:
        return []
    # The sentences quote the previous revision.
    if row["previous_review"] != "shown" and not (sees_all and row["previous_review"]):
        return [_WITHHELD]
    # These are not stored, since the current revision's name and notes can still be edited.
    words = row["previous_name"], row["previous_notes"], row["name"], row["notes"]
    return [*describe_rewording(*words), *row["own_changes"]]
