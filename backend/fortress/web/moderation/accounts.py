"""Bans users, and appoints moderators."""

from http import HTTPStatus

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from fortress.web.accounts import users
from fortress.web.accounts.tables import ANONYMOUS, EXAMPLES_AUTHOR, User
from fortress.web.core.errors import SiteError
from fortress.web.fortresses import queries, revisions
from fortress.web.fortresses.editing import recount_remixes
from fortress.web.fortresses.tables import Publication


def set_banned(database: Session, username: str, banned: bool) -> None:
    """Their work goes out of sight with them, and comes back with them."""
    user = real_user(database, username)
    if banned and user.moderator:
        raise SiteError(HTTPStatus.CONFLICT, "A moderator cannot be banned: demote them first.")
    user.banned = banned
    if banned:
        waiting = select(Publication).where(Publication.held_revision.is_not(None))
        for publication in database.scalars(waiting.filter_by(author_serial=user.serial)).all():
            queries.lock(database, publication)
            revisions.refuse_held(database, publication)
    moves = {"shown": "banned", "held": "hidden"} if banned else {"banned": "shown"}
    for old, new in moves.items():
        theirs = update(Publication).filter_by(author_serial=user.serial, review=old)
        parents = database.scalars(theirs.values(review=new).returning(Publication.parent_serial))
        recount_remixes(database, parents.all())


def set_moderator(database: Session, username: str, moderator: bool) -> None:
    real_user(database, username).moderator = moderator


def banned_users(database: Session) -> list[str]:
    return list(
        database.scalars(select(User.username).where(User.banned).order_by(User.username_folded))
    )


def real_user(database: Session, username: str) -> User:
    user = users.require(database, username, even_banned=True)
    if user.username in (ANONYMOUS, EXAMPLES_AUTHOR):
        detail = f"{user.username} is a built-in name, not a person's account."
        raise SiteError(HTTPStatus.CONFLICT, detail)
    return users.lock(database, user.serial)
