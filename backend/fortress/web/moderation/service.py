from collections import defaultdict
from http import HTTPStatus

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from fortress.web.accounts import users
from fortress.web.accounts.tables import User
from fortress.web.core.clock import now
from fortress.web.core.database.inserts import insert
from fortress.web.core.errors import SiteError
from fortress.web.core.http.paging import Page, fetch_by_offset
from fortress.web.core.identifiers import digest
from fortress.web.fortresses import queries
from fortress.web.fortresses.editing import recount_remixes
from fortress.web.fortresses.tables import Publication, Review
from fortress.web.moderation.schemas import Case, CaseFilter
from fortress.web.moderation.tables import Report

_MOST_REASONS = 5


def report(database: Session, publication: Publication, reporter: str, reason: str) -> None:
    """A second report by the same person replaces the first."""
    said = {"reason": reason, "created_at": now()}
    new = insert(database, Report).values(
        fortress_serial=publication.serial, reporter=reporter, **said
    )
    database.execute(
        new.on_conflict_do_update(index_elements=["fortress_serial", "reporter"], set_=said)
    )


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
    reasons = _latest_reasons(database, [row["serial"] for row in rows])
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


def _latest_reasons(database: Session, serials: list[int]) -> dict[int, list[str]]:
    latest_first = Report.created_at.desc()
    age = (
        func.row_number()
        .over(partition_by=Report.fortress_serial, order_by=latest_first)
        .label("age")
    )
    aged = select(Report.fortress_serial, Report.reason, age)
    rows = aged.where(Report.fortress_serial.in_(serials)).subquery()
    latest = select(rows).where(rows.c.age <= _MOST_REASONS).order_by(rows.c.age)
    reasons = defaultdict(list)
    for serial, reason, _ in database.execute(latest):
        reasons[serial].append(reason)
    return reasons
