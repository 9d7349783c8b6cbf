from collections.abc import Iterable
from http import HTTPStatus

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from fortress.web.accounts import users
from fortress.web.accounts.tables import User
from fortress.web.core.database.reading import AnyRow
from fortress.web.core.errors import SiteError
from fortress.web.core.http.paging import Page, fetch_by_offset
from fortress.web.core.identifiers import digest
from fortress.web.fortresses import queries, revisions
from fortress.web.fortresses.editing import recount_remixes
from fortress.web.fortresses.tables import Publication, Review, Revision
from fortress.web.moderation.reports import latest_reasons, record_report
from fortress.web.moderation.revisions import HIDDEN, REPORTED, held_updates, numbers_by_fortress
from fortress.web.moderation.schemas import Case, CaseFilter
from fortress.web.moderation.tables import Report

_JUDGED = "review", "name", "notes", "revision", "held_revision"


def report(database: Session, seen: AnyRow, reporter: str, reason: str) -> None:
    subject = Report.fortress_serial
    record_report(database, subject, seen.serial, reporter, reason, revision=seen.revision)


def cases(database: Session, wanted: CaseFilter) -> Page[Case]:
    """Oldest first."""
    reports = select(func.count()).where(Report.fortress_serial == Publication.serial)
    reported = Publication.serial.in_(select(Report.fortress_serial))
    waiting = (Publication.review == "held") | ((Publication.review == "shown") & reported)
    waiting |= Publication.held_revision.is_not(None)
    in_part = Publication.serial.in_(HIDDEN.with_only_columns(Revision.fortress_serial))
    in_pile = waiting if wanted.pile == "waiting" else (Publication.review == "hidden") | in_part
    query = queries.SUMMARIES.add_columns(
        Publication.serial,
        Publication.notes,
        Publication.texts,
        Publication.held_revision,
        User.banned.label("author_banned"),
        reports.scalar_subquery().label("reports"),
    ).where(
        ~Publication.deleted,
        in_pile if wanted.fortress_id is None else Publication.id == wanted.fortress_id,
    )
    rows, next_cursor = fetch_by_offset(database, query.order_by(Publication.serial), wanted)
    serials = [row["serial"] for row in rows]
    reasons = latest_reasons(database, Report.fortress_serial, serials)
    updates = held_updates(database, serials)
    reported_in = numbers_by_fortress(database, REPORTED, serials)
    hidden_in = numbers_by_fortress(database, HIDDEN, serials)
    items = [
        Case(
            **row,
            reasons=reasons[row["serial"]],
            update=updates.get(row["serial"]),
            reported_revisions=reported_in[row["serial"]],
            hidden_revisions=hidden_in[row["serial"]],
            state=_state(row[column] for column in _JUDGED),
        )
        for row in rows
    ]
    return Page(items=items, next_cursor=next_cursor)


def case(database: Session, publication: Publication) -> Case | None:
    return next(iter(cases(database, CaseFilter(fortress_id=publication.id)).items), None)


def hide(database: Session, fortress_id: str) -> None:
    """Its reports stay, to say why. An update that waits is refused."""
    publication = queries.require_any(database, fortress_id)
    queries.lock(database, publication)
    revisions.refuse_held(database, publication)
    _set_review(database, publication, "hidden")


def restore(database: Session, fortress_id: str, judged_state: str | None = None) -> Review:
    """Lets it through with any held update, and dismisses its reports. Returns its new review."""
    publication = queries.require_any(database, fortress_id)
    author = users.lock(database, publication.author_serial)
    queries.lock(database, publication)
    if judged_state not in (None, _state(getattr(publication, column) for column in _JUDGED)):
        detail = "It has been edited or judged since you looked. Reload to see it as it is."
        raise SiteError(HTTPStatus.CONFLICT, detail)
    if update := revisions.held(database, publication):
        revisions.make_current(database, publication, update)
    _set_review(database, publication, "banned" if author.banned else "shown")
    _delete_reports(database, publication)
    return publication.review


def dismiss_reports(database: Session, fortress_id: str) -> None:
    """Those on a hidden one have been acted on, and stay to say why."""
    publication = queries.require_any(database, fortress_id)
    if publication.review != "hidden":
        _delete_reports(database, publication)


def _state(judged: Iterable[object]) -> str:
    return digest(repr(list(judged)))


def _set_review(database: Session, publication: Publication, review: Review) -> None:
    publication.review = review
    recount_remixes(database, [publication.parent_serial])


def _delete_reports(database: Session, publication: Publication) -> None:
    database.execute(delete(Report).where(Report.fortress_serial == publication.serial))
