from datetime import timedelta
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, Path, Request, Response

from fortress.web.accounts import cookies, recovery, service, tokens, users
from fortress.web.accounts.passwords import Hashing
from fortress.web.accounts.schemas import (
    Access,
    ApiToken,
    IssuedToken,
    Me,
    NewEmail,
    NewToken,
    PasswordChange,
    PasswordReset,
    Recovery,
    Registration,
    SignIn,
)
from fortress.web.accounts.tables import Token
from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Anyone, Member, SignedIn
from fortress.web.core.http.paging import Page, Paged
from fortress.web.core.rate_limits.limiter import Limits, Rate, limited

router = APIRouter(tags=["accounts"])

_CHECKS_A_PASSWORD = limited(Rate.SIGNING_IN)


@router.post("/users", status_code=HTTPStatus.CREATED, dependencies=limited(Rate.REGISTERING))
def register(passwords: Hashing, registration: Registration) -> Me:
    return service.register(passwords, registration)


@router.post("/login", dependencies=_CHECKS_A_PASSWORD)
def sign_in(request: Request, response: Response, passwords: Hashing, typed: SignIn) -> Access:
    """Gives a token that lasts 30 days, both in the answer and as a cookie."""
    return _granted(request, response, service.sign_in(passwords, typed))


@router.post("/logout", status_code=HTTPStatus.NO_CONTENT)
def sign_out(request: Request, response: Response, database: Database, caller: Anyone) -> None:
    """Ends the token that was sent."""
    if caller.account:
        tokens.revoke(database, caller.account.serial, Token.hash == caller.token_hash)
    cookies.set_cookie(request, response, cookies.SIGN_IN, "", timedelta())


@router.get("/me")
def get_account(database: Database, account: SignedIn) -> Me:
    return service.describe(users.require(database, account.username, even_banned=True))


@router.get("/session")
def get_session(database: Database, caller: Anyone) -> Me | None:
    """As `/me`, but null for one who is signed out, which for a page is no failure."""
    return get_account(database, caller.account) if caller.account else None


@router.put("/me/email", dependencies=_CHECKS_A_PASSWORD)
def change_email(account: SignedIn, passwords: Hashing, change: NewEmail) -> Me:
    return service.change_email(passwords, account, change)


@router.put("/me/password", status_code=HTTPStatus.NO_CONTENT, dependencies=_CHECKS_A_PASSWORD)
def change_password(account: SignedIn, passwords: Hashing, change: PasswordChange) -> None:
    """Ends every other sign-in. API tokens stay valid."""
    service.change_password(passwords, account, change)


@router.post(
    "/recoveries", status_code=HTTPStatus.NO_CONTENT, dependencies=limited(Rate.RECOVERING)
)
def ask_for_recovery(
    request: Request, later: BackgroundTasks, limits: Limits, asked: Recovery
) -> None:
    """Mails a link to the account's address. The answer is the same whether or not there is one."""
    later.add_task(recovery.mail_links, request, limits, asked.account)


@router.post("/password-resets", dependencies=_CHECKS_A_PASSWORD)
def reset_password(
    request: Request, response: Response, passwords: Hashing, reset: PasswordReset
) -> Access:
    """Sets a password by a mailed token, ends all other tokens, and signs in."""
    return _granted(request, response, recovery.reset_password(passwords, reset))


@router.get("/me/tokens")
def list_tokens(database: Database, account: SignedIn, paging: Paged) -> Page[ApiToken]:
    return tokens.list_api_tokens(database, account, paging)


@router.post("/me/tokens", status_code=HTTPStatus.CREATED, dependencies=limited(Rate.CHANGING))
def make_token(database: Database, account: Member, wanted: NewToken) -> IssuedToken:
    """A token for scripts, which lasts until it is revoked."""
    return tokens.issue_api_token(database, account, wanted.name)


@router.delete("/me/tokens/{id}", status_code=HTTPStatus.NO_CONTENT)
def revoke_token(
    database: Database, account: SignedIn, token_id: Annotated[str, Path(alias="id")]
) -> None:
    tokens.revoke_api_token(database, account, token_id)


def _granted(request: Request, response: Response, token: str) -> Access:
    cookies.set_cookie(request, response, cookies.SIGN_IN, token, tokens.LIFETIMES["sign-in"])
    return Access(token=token)
