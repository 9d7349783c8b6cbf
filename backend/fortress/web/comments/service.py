"""Posts and deletes comments."""

from datetime import timedelta
from http import HTTPStatus

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from fortress.web.accounts import users
from fortress.web.comments import queries
from fortress.web.comments.schemas import NewComment, PostedComment
from fortress.web.comments.tables import Comment
from fortress.web.core.clock import now
from fortress.web.core.errors import SiteError, invalid
from fortress.web.core.http.callers import Account, Caller, unauthorized
from fortress.web.fortresses import queries as fortresses
from fortress.web.fortresses.tables import Publication
from fortress.web.inbox import service as inbox

_REPEATS_WITHIN = timedelta(minutes=10)


def post(
    database: Session,
    fortress_id: str,
    caller: Caller,
    account: Account,
    new: NewComment,
    *,
    held: bool,
) -> PostedComment:
    """Its replay and revision have been checked. A repeat gives the first, and posts nothing."""
    users.lock(database, account.serial)  # so that a repeat waits, and then finds the first
    fortress = fortresses.require(database, fortress_id, caller)
    if not fortress.takes_comments:
        raise SiteError(HTTPStatus.FORBIDDEN, "Its maker has turned comments off.")
    answered = _answered(database, fortress, caller, account, new.answers) if new.answers else None
    said = {
        "fortress_serial": fortress.serial,
        "revision": new.revision,
        "author_serial": account.serial,
        "answered_serial": answered and answered.serial,
        "text": new.text,
        "replay": new.replay,
    }
    recent = select(Comment).where(Comment.created_at > now() - _REPEATS_WITHIN)
    comment = database.scalar(recent.filter_by(**said).limit(1))
    if comment is None:
        comment = Comment(**said, review="held" if held else "shown")
        database.add(comment)
        database.flush()
        inbox.notify_of_comment(database, fortress, comment, answered)
    return queries.describe(database, comment, caller)


def require_on_open_fortress(database: Session, comment_id: str, caller: Caller) -> Comment:
    comment = queries.require(database, comment_id, caller)
    if not fortresses.may_see(caller, database.get_one(Publication, comment.fortress_serial)):
        raise queries.gone()
    return comment


def remove(database: Session, comment_id: str, caller: Caller) -> None:
    """Its author can, even where the fortress is now hidden from them. An answer to it stays."""
    comment = queries.require_any(database, comment_id)
    if not (caller.account and caller.account.serial == comment.author_serial):
        require_on_open_fortress(database, comment_id, caller)
        if not fortresses.owns(caller, database.get_one(Publication, comment.fortress_serial)):
            if caller.token_hash is None:
                raise unauthorized("Sign in first.")
            detail = "Only its author and the fortress's maker can delete a comment."
            raise SiteError(HTTPStatus.FORBIDDEN, detail)
    database.execute(delete(Comment).filter_by(serial=comment.serial))


def _answered(
    database: Session, fortress: Publication, caller: Caller, account: Account, comment_id: str
) -> Comment:
    if account.serial != fortress.author_serial:
        raise SiteError(HTTPStatus.FORBIDDEN, "Only the fortress's maker can answer a comment.")
    answered = queries.require(database, comment_id, caller)
    if answered.fortress_serial != fortress.serial:
        raise invalid("answers: that comment is on another fortress")
    return answered
