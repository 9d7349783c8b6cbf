"""Tokens, of which only hashes are kept: for signing in, for scripts, and for recovery."""

from datetime import timedelta
from http import HTTPStatus

from sqlalchemy import ColumnElement, bindparam, delete, func, select
from sqlalchemy.orm import Session

from fortress.web.accounts import users
from fortress.web.accounts.schemas import ApiToken, IssuedToken
from fortress.web.accounts.tables import Token, TokenKind, User
from fortress.web.core.clock import now
from fortress.web.core.database.reading import Reader, prepared
from fortress.web.core.errors import SiteError, not_found
from fortress.web.core.http.callers import Account
from fortress.web.core.http.paging import Page, Paging, fetch_by_offset
from fortress.web.core.identifiers import digest, is_id, new_token
from fortress.web.inbox.queries import HAS_UNREAD

LIFETIMES = {"sign-in": timedelta(days=30), "recovery": timedelta(hours=1)}
MOST_API_TOKENS = 20

_HOLDER = prepared(
    select(User.serial, User.username, User.moderator, User.banned, User.created_at)
    .join(Token)
    .where(Token.hash == bindparam("hash"))
    .where(Token.expires_at.is_(None) | (Token.expires_at > bindparam("now")))
)
_SIGNED_IN = _HOLDER.add_columns(HAS_UNREAD).where(
    (Token.kind == "sign-in") | (Token.kind == "api")
)
_RECOVERING = _HOLDER.where(Token.kind == "recovery")


def issue(database: Session, user: User, kind: TokenKind, name: str = "") -> IssuedToken:
    revoke(database, user.serial, Token.expires_at < now())
    secret = new_token()
    expiry = now() + LIFETIMES[kind] if kind in LIFETIMES else None
    row = Token(
        user_serial=user.serial, kind=kind, hash=digest(secret), name=name, expires_at=expiry
    )
    database.add(row)
    database.flush()
    return IssuedToken(id=row.id, name=name, created_at=row.created_at, token=secret)


def revoke(database: Session, user_serial: int, *which: ColumnElement[bool]) -> bool:
    """Returns whether there was any."""
    statement = delete(Token).where(Token.user_serial == user_serial, *which)
    return bool(database.scalars(statement.returning(Token.id)).all())


def holder(reader: Reader, token_hash: str) -> Account | None:
    """Who is signed in with this token, or gave it to a script."""
    rows = reader.rows(_SIGNED_IN, hash=token_hash, now=now())
    return Account(*rows[0]) if rows else None


def recoverer(database: Session, token_hash: str) -> Account | None:
    row = database.execute(_RECOVERING, {"hash": token_hash, "now": now()}).first()
    return None if row is None else Account(*row)


def issue_api_token(database: Session, account: Account, name: str) -> IssuedToken:
    user = users.lock(database, account.serial)
    count = select(func.count()).where(Token.user_serial == user.serial, Token.kind == "api")
    if database.scalars(count).one() >= MOST_API_TOKENS:
        detail = f"An account has at most {MOST_API_TOKENS} API tokens: revoke one first."
        raise SiteError(HTTPStatus.CONFLICT, detail)
    return issue(database, user, "api", name)


def list_api_tokens(database: Session, account: Account, paging: Paging) -> Page[ApiToken]:
    query = select(Token.id, Token.name, Token.created_at).order_by(Token.created_at, Token.id)
    query = query.where(Token.user_serial == account.serial, Token.kind == "api")
    rows, next_cursor = fetch_by_offset(database, query, paging)
    return Page(items=[ApiToken(**row) for row in rows], next_cursor=next_cursor)


def revoke_api_token(database: Session, account: Account, token_id: str) -> None:
    if not (is_id(token_id) and revoke(database, account.serial, Token.id == token_id)):
        raise not_found("You have no such token.")
