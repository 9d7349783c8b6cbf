"""Rate limits: by person first, and by address only loosely, since a class shares one."""

import math
import time
from enum import Enum
from http import HTTPStatus
from typing import Annotated

from anyio import to_thread
from fastapi import Depends, Request, params
from limits import RateLimitItem, parse_many

from fortress.web.core.errors import SiteError
from fortress.web.core.http.callers import Caller, caller_of
from fortress.web.core.rate_limits.counters import Counters

OFF = "off"

# How many people's allowances an address has: for its signed-out scripts, and in all.
_SCRIPTS = 10
_CROWD = 40


class Rate(Enum):
    """What is counted, and how much of it one person may do."""

    REGISTERING = "new accounts", "10/hour"
    SIGNING_IN = "sign-ins", "30/minute"
    GUESSING = "wrong passwords", "10/5 minutes"
    RECOVERING = "recovery mails", "5/hour"
    PUBLISHING = "fortresses published", "12/minute; 100/hour"
    COMPUTING = "runs and searches", "60/minute"
    COMMENTING = "comments", "10/minute; 100/hour"
    REPORTING = "reports", "20/hour"
    EXPORTING = "downloads of data", "10/hour"
    SAVING = "saves of drafts", "600/minute"
    COUNTING = "levels played", "60/minute"
    CHANGING = "changes", "120/minute"

    def __init__(self, things: str, allowance: str) -> None:
        self.things = things
        self.items = parse_many(allowance)


class Limiter:
    def __init__(self, storage_url: str) -> None:
        self._counters = None if storage_url == OFF else Counters(storage_url)
        self.is_shared = bool(self._counters and self._counters.is_shared)  # and so may wait

    def admit(self, rate: Rate, caller: Caller) -> None:
        # In this order, so that one who is refused uses up nothing of the others' share.
        if caller.person:
            self.count(rate, caller.person)
        else:
            self.count(rate, f"scripts {caller.address}", _SCRIPTS)
        self.count(rate, f"address {caller.address}", _CROWD)

    def count(self, rate: Rate, who: str, people: int = 1) -> None:
        """Count one, or raise if that is one too many."""
        for usual in rate.items:
            item = type(usual)(usual.amount * people, usual.multiples)
            if wait := self._seconds_to_wait(item, rate.name, who):
                whence = " from this address" if people > 1 else ""
                delay = f"{wait} seconds" if wait < 120 else f"{math.ceil(wait / 60)} minutes"
                detail = (
                    f"Too many {rate.things}{whence}: the limit is {item}. Try again in {delay}."
                )
                raise SiteError(HTTPStatus.TOO_MANY_REQUESTS, detail, {"Retry-After": str(wait)})

    def reset(self, rate: Rate, who: str) -> None:
        if self._counters:
            for item in rate.items:
                self._counters.clear(item, rate.name, who)

    def _seconds_to_wait(self, item: RateLimitItem, *key: str) -> int:
        reset = self._counters.hit(item, *key) if self._counters else None
        return 0 if reset is None else max(2, math.ceil(reset - time.time()))


async def _limiter(request: Request) -> Limiter:
    limiter: Limiter = request.app.state.limiter
    return limiter


Limits = Annotated[Limiter, Depends(_limiter)]


def limited(rate: Rate) -> list[params.Depends]:
    """For a route's `dependencies`."""

    async def admit(request: Request) -> None:
        limiter, caller = await _limiter(request), caller_of(request)
        if limiter.is_shared:
            await to_thread.run_sync(limiter.admit, rate, caller)
        else:
            limiter.admit(rate, caller)

    return [Depends(admit)]
