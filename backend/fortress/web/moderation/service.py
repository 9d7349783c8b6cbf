from http import HTTPStatus

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from fortress.web.accounts import users
from fortress.web.accounts.tables import User
from fortress.web.core.errors import SiteError
from fortress.web.core.http.paging import Page, fetch_by_offset
from fortress.web.core.identifiers import digest
from fortress.web.fortresses import queries
from fortress.web.fortresses.editing import recount_remixes
from fortress.web.fortresses.tables import Publication, Review
from fortress.web.moderation.reports import latest_reasons, record_report
from fortress.web.moderation.schemas import Case, CaseFilter
from fortress.web.moderation.tables import Report


def report(database: Session, publication: Publication, reporter: str, reason: str) -> None:
    record_report(database, Report.fortress_serial, publication.serial, reporter, reason)


def cases(database: Session, wanted: CaseFilter) -> Page[Case]:
    """Oldest first."""
    reports = select(func.count()).where(Report.fortress_serial == Publication.serial)
    reported = Publication.serial.in_(select(Report.fortress_serial))
    waiting = (Publication.review == "held") | ((Publication.review == "shown") & reported)
    in_pile = waiting if wanted.pile == "waiting" else Publication.review == "hidden"
    query = queries.SUMMARIES.add_columns(
        Publication.serial,
        Publication.notes,
        Publication.texts,
        User.banned.label("author_banned"),
        reports.scalar_subquery().label("reports"),
    ).where(
        ~Publication.deleted,
        in_pile if wanted.fortress_id is None else Publication.id == wanted.fortress_id,
    )
    rows, next_cursor = fetch_by_offset(database, query.order_by(Publication.serial), wanted)
    reasons = latest_reasons(database, Report.fortress_serial, [row["serial"] for row in rows])
    items = [
        Case(
            **row,
            reasons=reasons[row["serial"]],
            state=_state(row["review"], row["name"], row["notes"]),
        )
        for row in rows
    ]
    return Page(items=items, next_cursor=next_cursor)


def case(database: Session, publication: Publication) -> Case | None:
    return next(iter(cases(database, CaseFilter(fortress_id=publication.id)).items), None)


def hide(database: Session, fortress_id: str) -> None:
    """Its reports stay, to say why."""
    _set_review(database, queries.require_any(database, fortress_id), "hidden")


def restore(database: Session, fortress_id: str, judged_state: str | None = None) -> Review:
    """Lets a hidden or held one through, and dismisses its reports. Returns its new review."""
    publication = queries.require_any(database, fortress_id)
    author = users.lock(database, publication.author_serial)
    queries.lock(database, publication)
    if judged_state not in (None, _state(publication.review, publication.name, publication.notes)):
        detail = "It has been edited or judged since you looked. Reload to see it as it is."
        raise SiteError(HTTPStatus.CONFLICT, detail)
    _set_review(database, publication, "banned" if author.banned else "shown")
    _delete_reports(database, publication)
    return publication.review


def dismiss_reports(database: Session, fortress_id: str) -> None:
    """Those on a hidden one have been acted on, and stay to say why."""
    publication = queries.require_any(database, fortress_id)
    if publication.review != "hidden":
        _delete_reports(database, publication)


def _state(review: Review, name: str, notes: str) -> str:
    return digest(f"{review}\n{name}\n{notes}")


def _set_review(database: Session, publication: Publication, review: Review) -> None:
    publication.review = review
    recount_remixes(database, [publication.parent_serial])


def _delete_reports(database: Session, publication: Publication) -> None:
    database.execute(delete(Report).where(Report.fortress_serial == publication.serial))
