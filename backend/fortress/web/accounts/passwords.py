"""Checks and hashes passwords. That is slow by design, so no connection is held meanwhile."""

from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated

from fastapi import Depends
from passlib.context import CryptContext
from sqlalchemy.orm import Session

from fortress.web.accounts import users
from fortress.web.accounts.tables import User
from fortress.web.core.database.transactions import Begin, Transactions
from fortress.web.core.errors import SiteError
from fortress.web.core.http.callers import Anyone, Caller, unauthorized
from fortress.web.core.identifiers import digest
from fortress.web.core.rate_limits.limiter import Limiter, Limits, Rate

HASHING = CryptContext(["argon2"])
_AT_ONCE = 2  # each takes 64 MiB


@dataclass(frozen=True)
class Passwords:
    begin: Begin
    limits: Limiter
    caller: Caller

    def hash(self, password: str) -> str:
        return str(HASHING.hash(password))

    @contextmanager
    def checked(self, username: str, password: str) -> Iterator[tuple[Session, User]]:
        """A transaction that has locked the user, if this is their password."""
        with self.begin() as database:
            known = users.find(database, username)
            serial, stored = (known.serial, known.password_hash) if known else (0, None)
        # With the address, so that a stranger cannot lock anyone out from afar; and with the
        # password's hash, so that a new password ends the lock at every address.
        guesser = digest(f"{users.folded(username)} {self.caller.address} {stored}")
        self.limits.count(Rate.GUESSING, guesser)
        if not HASHING.verify(password, stored):
            raise self._refusal(username)
        self.limits.reset(Rate.GUESSING, guesser)
        with self.begin() as database:
            user = users.lock(database, serial)
            if user.password_hash != stored:  # it was changed meanwhile
                raise self._refusal(username)
            yield database, user

    def _refusal(self, username: str) -> SiteError:
        if self.caller.account and self.caller.account.username == username:
            return SiteError(HTTPStatus.FORBIDDEN, "That is not your password.")
        return unauthorized("The username or the password is wrong.")


async def _take_turn(
    begin: Transactions, limits: Limits, caller: Anyone
) -> AsyncIterator[Passwords]:
    yield Passwords(begin, limits, caller)


Hashing = Annotated[Passwords, Depends(_take_turn, scope="function", max_concurrency=_AT_ONCE)]
