"""What moderators see of a fortress's revisions, and what they can do about one."""

from collections import defaultdict
from http import HTTPStatus

from sqlalchemy import Select, and_, delete, select
from sqlalchemy.orm import Session

from fortress.web.core.errors import SiteError, not_found
from fortress.web.fortresses import history, queries, revisions
from fortress.web.fortresses.tables import ONCE_SHOWN, Publication, Revision
from fortress.web.moderation.schemas import HeldUpdate
from fortress.web.moderation.tables import Report

_IS_HELD = and_(
    Publication.serial == Revision.fortress_serial, Publication.held_revision == Revision.number
)
_HELD = history.SUMMARIES.add_columns(
    Revision.fortress_serial, Revision.entity_names, Revision.texts
).join_from(Revision, Publication, _IS_HELD)
HIDDEN = select(Revision.fortress_serial, Revision.number).where(Revision.review == "hidden")
REPORTED = select(Report.fortress_serial, Report.revision).distinct()


def held_updates(database: Session, serials: list[int]) -> dict[int, HeldUpdate]:
    rows = database.execute(_HELD.where(Revision.fortress_serial.in_(serials))).mappings()
    return {
        row["fortress_serial"]: HeldUpdate.model_validate(
            {**row, **dict(history.summarise(row, sees_all=True))}
        )
        for row in rows
    }


def numbers_by_fortress(
    database: Session, pairs: Select[int, int], serials: list[int]
) -> dict[int, list[int]]:
    """The `pairs` are HIDDEN or REPORTED."""
    serial, number = pairs.selected_columns
    numbers = defaultdict(list)
    for row in database.execute(pairs.where(serial.in_(serials)).order_by(number)):
        numbers[row[0]].append(row[1])
    return numbers


def hide(database: Session, fortress_id: str, number: int) -> None:
    """Hides an older one, or refuses one that is held. That settles the reports on it."""
    publication, revision = _lock(database, fortress_id, number)
    if number == publication.revision:
        raise _conflict("This is its current revision. Hide the whole fortress instead.")
    if revision.review == "held":
        revisions.refuse_held(database, publication)
    elif revision.review == "shown":
        revisions.set_review(database, publication, revision, "hidden")
    database.execute(delete(Report).filter_by(fortress_serial=publication.serial, revision=number))


def restore(database: Session, fortress_id: str, number: int) -> None:
    """Shows a hidden one again, or approves its maker's newest update, even if that was refused."""
    publication, revision = _lock(database, fortress_id, number)
    if revision.review in ONCE_SHOWN:
        revisions.set_review(database, publication, revision, "shown")
    elif number != revisions.last_number(database, publication):
        raise _conflict("Its maker has sent a newer update since. Reload to see that.")
    elif publication.review != "shown":
        raise _conflict("The fortress itself is not shown. Restore that first.")
    else:
        revisions.make_current(database, publication, revision)


def _lock(database: Session, fortress_id: str, number: int) -> tuple[Publication, Revision]:
    publication = queries.require_any(database, fortress_id)
    queries.lock(database, publication)
    revision = database.get(Revision, (publication.serial, number))
    if revision is None:
        raise not_found("This fortress has no such revision.")
    return publication, revision


def _conflict(detail: str) -> SiteError:
    return SiteError(HTTPStatus.CONFLICT, detail)
