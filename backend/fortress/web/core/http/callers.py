"""Who sent a request, and what each kind of route asks of them."""

from dataclasses import dataclass
from datetime import datetime
from http import HTTPStatus
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from fortress.web.core.errors import SiteError
from fortress.web.core.identifiers import digest

# How a token that publishing gave begins. It stands for one fortress, and for no account.
FORTRESS_TOKEN_PREFIX = "fortress_"


@dataclass(frozen=True)
class Account:
    serial: int
    username: str
    moderator: bool
    banned: bool
    created_at: datetime
    has_unread: bool = False  # in its inbox

    @property
    def key(self) -> str:
        return account_key(self.serial, self.created_at)


@dataclass(frozen=True)
class Caller:
    address: str = ""
    account: Account | None = None
    token_hash: str | None = None  # of the bearer token, or else of the sign-in cookie
    visitor: str | None = None  # the hash of the cookie that tells one browser from another

    @property
    def moderates(self) -> bool:
        return self.account is not None and self.account.moderator and not self.account.banned

    @property
    def person(self) -> str | None:
        """None for a script that is signed out, which only its address tells from others."""
        if self.account:
            return person_of(self.account.serial)
        return self.visitor and f"visitor {self.visitor}"


def account_key(serial: int, created_at: datetime) -> str:
    """Names one account for good. A deleted account's username and serial can be used again."""
    return digest(f"{serial} {created_at.isoformat()}")[:20]


def person_of(user_serial: int) -> str:
    return f"user {user_serial}"


def caller_of(request: Request) -> Caller:
    caller: Caller = getattr(request.state, "caller", Caller())
    return caller


def unauthorized(detail: str) -> SiteError:
    return SiteError(HTTPStatus.UNAUTHORIZED, detail, {"WWW-Authenticate": "Bearer"})


# The second argument only tells OpenAPI of the header, which `Identify` has read already.
async def _anyone(
    request: Request, _: Annotated[object, Depends(HTTPBearer(auto_error=False))]
) -> Caller:
    return caller_of(request)


Anyone = Annotated[Caller, Depends(_anyone)]


async def _unbanned(caller: Anyone) -> Caller:
    if caller.account and caller.account.banned:
        detail = "A moderator has banned this account. It can still download or delete its data."
        raise SiteError(HTTPStatus.FORBIDDEN, detail)
    return caller


Unbanned = Annotated[Caller, Depends(_unbanned)]


async def _signed_in(caller: Anyone) -> Account:
    if caller.account is None:
        raise unauthorized("Sign in first.")
    return caller.account


SignedIn = Annotated[Account, Depends(_signed_in)]


async def _member(account: SignedIn, _: Unbanned) -> Account:
    return account


Member = Annotated[Account, Depends(_member)]


async def require_moderator(account: Member) -> None:
    if not account.moderator:
        raise SiteError(HTTPStatus.FORBIDDEN, "This is for moderators only.")
