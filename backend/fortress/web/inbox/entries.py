"""Reads an inbox, and marks it as read."""

from sqlalchemy import RowMapping, case, func, or_, select, update
from sqlalchemy.orm import Session, aliased

from fortress.web.accounts.tables import User
from fortress.web.comments.tables import Comment
from fortress.web.core.http.paging import AnySelect, Paging, fetch_by_offset
from fortress.web.fortresses.tables import Publication
from fortress.web.inbox.queries import SHOWS
from fortress.web.inbox.schemas import Inbox, InboxEntry
from fortress.web.inbox.tables import Notice

_Work = aliased(Publication)


def inbox_of(database: Session, user_serial: int, paging: Paging) -> Inbox:
    """The unread first, since one that was held may be older than those that have been read."""
    rows, next_cursor = fetch_by_offset(database, _entries(user_serial), paging)
    unread = select(func.count()).select_from(_groups(user_serial).where(~Notice.read).subquery())
    items = [_describe(row) for row in rows]
    return Inbox(items=items, next_cursor=next_cursor, unread=database.scalars(unread).one())


def all_entries(database: Session, user_serial: int) -> list[InboxEntry]:
    return [_describe(row) for row in database.execute(_entries(user_serial)).mappings()]


def _entries(user_serial: int) -> AnySelect:
    groups = _groups(user_serial).subquery()
    return (
        select(
            Notice.serial.label("id"),
            Notice.kind,
            Notice.revision,
            Notice.level,
            Notice.read,
            Notice.created_at,
            Notice.comment_serial,
            groups.c.count,
            Publication.id.label("fortress_id"),
            Publication.name.label("fortress_name"),
            (Publication.author_serial != Notice.user_serial).label("is_answer"),
            User.username.label("actor"),
            Comment.id.label("comment_id"),
            Comment.text,
            _Work.id.label("work_id"),
            _Work.name.label("work_name"),
        )
        .join_from(groups, Notice, Notice.serial == groups.c.latest)
        .join(Publication, Publication.serial == Notice.fortress_serial)
        .join(User, User.serial == Notice.actor_serial)
        .outerjoin(Comment, Comment.serial == Notice.comment_serial)
        .outerjoin(_Work, _Work.serial == Notice.work_serial)
        .order_by(Notice.read, Notice.serial.desc())
    )


def _describe(row: RowMapping) -> InboxEntry:
    return InboxEntry(**row, link=_link(row))


def mark_read(database: Session, user_serial: int, ids: list[int] | None) -> None:
    """What does not show stays unread, for when it does."""
    marked = update(Notice).where(Notice.user_serial == user_serial, ~Notice.read, SHOWS)
    if ids is not None:
        latest = aliased(Notice)
        is_in_group = (
            select(latest.serial)
            .where(latest.serial.in_(ids), latest.serial > Notice.serial, latest.kind == "score")
            .where(latest.fortress_serial == Notice.fortress_serial, Notice.kind == "score")
            .exists()
        )
        marked = marked.where(or_(Notice.serial.in_(ids), is_in_group))
    database.execute(marked.values(read=True), execution_options={"synchronize_session": False})


def _groups(user_serial: int) -> AnySelect:
    """A game's scores are gathered, so that they cannot drown the rest."""
    alone = case((Notice.kind != "score", Notice.serial))
    return (
        select(func.max(Notice.serial).label("latest"), func.count().label("count"))
        .where(Notice.user_serial == user_serial, SHOWS)
        .group_by(Notice.fortress_serial, Notice.read, alone)
    )


def _link(row: RowMapping) -> str:
    page = f"/f/{row['fortress_id']}"
    if row["kind"] == "comment":
        return f"{page}/comments?cursor={row['comment_serial']}#comment-{row['comment_id']}"
    if row["kind"] == "score":
        return f"{page}/scores?revision={row['revision']}&level={row['level']}"
    return f"/f/{row['work_id']}"
