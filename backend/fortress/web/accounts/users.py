"""Finds and locks users' rows."""

from sqlalchemy import bindparam, func, select, update
from sqlalchemy.orm import Session

from fortress.model.characters import first_control
from fortress.web.accounts.schemas import as_typed
from fortress.web.accounts.tables import User
from fortress.web.core.database.reading import prepared
from fortress.web.core.errors import not_found
from fortress.web.core.http.callers import unauthorized
from fortress.web.core.identifiers import without_punctuation

_MOST_PUNCTUATION = 30
_LOCK = prepared(
    update(User)
    .where(User.serial == bindparam("user"))
    .values(banned=User.banned)
    .returning(User)
    .execution_options(populate_existing=True, synchronize_session=False)
)


def folded(username: str) -> str:
    return as_typed(username).strip().casefold()


def find(database: Session, username: str) -> User | None:
    if first_control(username):  # PostgreSQL fails on a NUL
        return None
    return database.scalar(select(User).where(User.username_folded == folded(username)))


def meant_by_link(database: Session, username: str) -> User | None:
    """Whose name this is, with as little as may be of the punctuation at its end taken off."""
    if first_control(username):
        return None
    bare = len(without_punctuation(username))
    names = {folded(username[: bare + kept]) for kept in range(_MOST_PUNCTUATION)}
    query = select(User).where(User.username_folded.in_(names))
    return database.scalar(query.order_by(func.length(User.username_folded).desc()).limit(1))


def require(database: Session, username: str, *, even_banned: bool = False) -> User:
    user = find(database, username)
    if user is None or (user.banned and not even_banned):
        raise not_found("There is no such user.")
    return user


def lock(database: Session, serial: int) -> User:
    """The user, whom other transactions must now wait for. SQLite has no SELECT FOR UPDATE."""
    user = database.scalar(_LOCK, {"user": serial})
    if user is None:
        raise unauthorized("This account has been deleted.")
    return user
