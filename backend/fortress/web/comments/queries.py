"""Reads comments, for those who may see them."""

from typing import NamedTuple

from sqlalchemy import Boolean, ColumnElement, Integer, and_, bindparam, exists, select
from sqlalchemy.orm import Session, aliased

from fortress.web.accounts.tables import User
from fortress.web.comments.schemas import PostedComment
from fortress.web.comments.tables import Comment
from fortress.web.core.database.reading import AnyRow, Reader, prepared
from fortress.web.core.errors import SiteError, invalid, not_found
from fortress.web.core.http.callers import Caller
from fortress.web.core.http.paging import Paging, number_in
from fortress.web.core.identifiers import is_id
from fortress.web.fortresses import queries as fortresses
from fortress.web.fortresses.tables import Publication, Revision

# For a fortress's own row, so that its page asks nothing more where there are no comments.
HAS_COMMENTS = exists().where(Comment.fortress_serial == Publication.serial).label("has_comments")

_SHOWN_REVISION = select(Revision.fortress_serial.label("serial")).where(
    Revision.fortress_serial == bindparam("serial"),
    Revision.number == bindparam("number"),
    Revision.review == "shown",
)
_NEWEST = 2**31 - 1
_VIEWER = bindparam("viewer", type_=Integer)
_Answered, _AnsweredAuthor = aliased(Comment), aliased(User)


def is_public(comment: type[Comment]) -> ColumnElement[bool]:
    """Whether it shows to all who can open its fortress."""
    author = aliased(User)
    is_banned = (
        select(author.banned).where(author.serial == comment.author_serial).correlate(comment)
    )
    return and_(comment.review == "shown", ~is_banned.scalar_subquery())


def _seen(comment: type[Comment]) -> ColumnElement[bool]:
    is_own = comment.author_serial == _VIEWER
    return is_public(comment) | is_own | bindparam("moderates", type_=Boolean)


_SEEN = (
    select(
        Comment.serial,
        Comment.id,
        User.username.label("author"),
        User.banned.label("author_banned"),
        (Comment.author_serial == Publication.author_serial).label("by_maker"),
        (Comment.author_serial == _VIEWER).label("own"),
        Comment.text,
        Comment.replay,
        Comment.revision,
        Comment.review,
        Comment.created_at,
        _Answered.id.label("answers"),
        _Answered.text.label("answered_text"),
        _AnsweredAuthor.username.label("answered_author"),
    )
    .select_from(Comment)
    .join(User, User.serial == Comment.author_serial)
    .join(Publication, Publication.serial == Comment.fortress_serial)
    .outerjoin(_Answered, and_(_Answered.serial == Comment.answered_serial, _seen(_Answered)))
    .outerjoin(_AnsweredAuthor, _AnsweredAuthor.serial == _Answered.author_serial)
    .where(_seen(Comment))
)
_ONE = _SEEN.where(Comment.id == bindparam("id"))
_PAGE = prepared(
    _SEEN.where(Comment.fortress_serial == bindparam("fortress"))
    .where(Comment.serial <= bindparam("first"))
    .order_by(Comment.serial.desc())
    .limit(bindparam("most", type_=Integer))
)


class Thread(NamedTuple):
    """A page of a fortress's comments, newest first."""

    rows: tuple[AnyRow, ...] = ()
    next_cursor: str | None = None


def require_fortress(reader: Reader, fortress_id: str, caller: Caller) -> AnyRow:
    return fortresses.require_row(reader, fortresses.ONE, fortress_id, caller)


def require_shown_revision(reader: Reader, fortress_serial: int, number: int) -> AnyRow:
    """A comment must not tell of any other. The row finds its definition."""
    rows = reader.rows(_SHOWN_REVISION, serial=fortress_serial, number=number)
    if not rows:
        raise invalid(f"revision: this fortress has no revision {number} that everyone can open")
    return rows[0]


def thread_of(reader: Reader, fortress_serial: int, caller: Caller, paging: Paging) -> Thread:
    """A cursor is the serial of a page's first comment, so it outlasts that comment."""
    first = _NEWEST if paging.cursor is None else number_in(paging.cursor)
    place = {"fortress": fortress_serial, "first": first, "most": paging.limit + 1}
    rows = tuple(reader.rows(_PAGE, **place, **_eyes_of(caller)))
    return Thread(rows[: paging.limit], str(rows[-1].serial) if len(rows) > paging.limit else None)


def require(database: Session, comment_id: str, caller: Caller) -> Comment:
    """The caller has yet to be checked against its fortress."""
    comment = require_any(database, comment_id)
    describe(database, comment, caller)
    return comment


def find(database: Session, comment_id: str) -> Comment | None:
    return database.scalar(select(Comment).filter_by(id=comment_id)) if is_id(comment_id) else None


def require_any(database: Session, comment_id: str) -> Comment:
    """Even one that is held or hidden."""
    found = find(database, comment_id)
    if found is None:
        raise gone()
    return found


def describe(database: Session, comment: Comment, caller: Caller) -> PostedComment:
    row = database.execute(_ONE, {"id": comment.id, **_eyes_of(caller)}).mappings().first()
    if row is None:
        raise gone()
    return PostedComment(**row)


def gone() -> SiteError:
    return not_found("There is no such comment. It may have been deleted.")


def _eyes_of(caller: Caller) -> dict[str, object]:
    return {"viewer": caller.account.serial if caller.account else 0, "moderates": caller.moderates}
