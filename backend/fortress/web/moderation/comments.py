"""Reports of comments, and what moderators do about them."""

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from fortress.web.accounts.tables import User
from fortress.web.comments import queries
from fortress.web.comments.tables import Comment
from fortress.web.core.http.paging import Page, fetch_by_offset
from fortress.web.fortresses.tables import Publication
from fortress.web.moderation.reports import latest_reasons, record_report
from fortress.web.moderation.schemas import CommentCase, CommentFilter
from fortress.web.moderation.tables import CommentReport


def report(database: Session, comment: Comment, reporter: str, reason: str) -> None:
    record_report(database, CommentReport.comment_serial, comment.serial, reporter, reason)


def cases(database: Session, wanted: CommentFilter) -> Page[CommentCase]:
    """Oldest first. A banned person's need no verdict until the ban is lifted."""
    count = select(func.count()).where(CommentReport.comment_serial == Comment.serial)
    held = select(Comment.serial).filter_by(review="held").correlate(None)
    # A union, since with OR the database would read every comment.
    waiting = Comment.serial.in_(held.union(select(CommentReport.comment_serial)))
    piles = {
        "waiting": waiting & (Comment.review != "hidden") & ~User.banned,
        "hidden": Comment.review == "hidden",
    }
    query = (
        select(
            *(Comment.serial, Comment.id, Comment.text, Comment.replay, Comment.revision),
            *(Comment.review, Comment.created_at),
            User.username.label("author"),
            User.banned.label("author_banned"),
            Publication.id.label("fortress_id"),
            Publication.name.label("fortress_name"),
            count.scalar_subquery().label("reports"),
        )
        .join_from(Comment, User)
        .join(Publication, Publication.serial == Comment.fortress_serial)
        .where(piles[wanted.pile] if wanted.comment_id is None else Comment.id == wanted.comment_id)
    )
    rows, next_cursor = fetch_by_offset(database, query.order_by(Comment.serial), wanted)
    serials = [row["serial"] for row in rows]
    reasons = latest_reasons(database, CommentReport.comment_serial, serials)
    items = [CommentCase(**row, reasons=reasons[row["serial"]]) for row in rows]
    return Page(items=items, next_cursor=next_cursor)


def hide(database: Session, comment_id: str) -> None:
    """Its reports stay, to say why."""
    queries.require_any(database, comment_id).review = "hidden"


def restore(database: Session, comment_id: str) -> None:
    """Lets a hidden or held one through, and dismisses its reports."""
    queries.require_any(database, comment_id).review = "shown"
    dismiss_reports(database, comment_id)


def dismiss_reports(database: Session, comment_id: str) -> None:
    """Those on a hidden one have been acted on, and stay to say why."""
    comment = queries.require_any(database, comment_id)
    if comment.review != "hidden":
        database.execute(delete(CommentReport).filter_by(comment_serial=comment.serial))
