"""Chores for routes that are plain functions with no body, which hold no place while they wait.

Where such a route needs a chore, `compute` raises. The middleware waits for the chore and runs the
route again, and this time `compute` has the result.
"""

from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

from anyio import CapacityLimiter
from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fortress.web.core.jobs.chores import chores_of, is_small
from fortress.web.core.jobs.pool import Arguments, Result
from fortress.web.core.jobs.tickets import Call

# Each holds a large fortress in memory. Those behind them often find its parts in a cache.
_REQUESTS_AT_ONCE = 4

_outcomes = ContextVar[dict[Call, Any]]("outcomes")


class _ChoreNeededError(Exception):
    """Its argument is the call, if the request is ready to wait for that."""


def compute(size: int, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """As a chore, unless the `size` of its input is small. The arguments must be hashable."""
    if is_small(size):
        return work(*arguments)
    outcomes = _outcomes.get(None)
    if outcomes is None:
        raise _ChoreNeededError
    call = Call(work, arguments)
    if call not in outcomes:
        raise _ChoreNeededError(call)
    outcome: Result | Exception = outcomes[call]
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


class RetryAfterChores:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._places = CapacityLimiter(_REQUESTS_AT_ONCE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(_ChoreNeededError):
            await self._app(scope, receive, send)
            return
        answer: list[Message] = []

        async def keep(message: Message) -> None:
            answer.append(message)

        async with self._places:
            await self._retry(scope, receive, keep)
        for message in answer:  # only now, so that a slow reader holds no place
            await send(message)

    async def _retry(self, scope: Scope, receive: Receive, send: Send) -> None:
        outcomes: dict[Call, Any] = {}
        token = _outcomes.set(outcomes)
        try:
            while True:
                try:
                    return await self._app(scope, receive, send)
                except _ChoreNeededError as needed:
                    (call,) = needed.args
                outcomes[call] = await _outcome_of(call, Request(scope))
        finally:
            _outcomes.reset(token)


async def _outcome_of(call: Call, request: Request) -> object:
    try:
        return await chores_of(request).run(call.work, *call.arguments)
    except Exception as failure:  # to be raised in the route, which has the handlers round it
        return failure
