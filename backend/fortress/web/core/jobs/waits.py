"""Tells a caller that its answer waited for the engine to compile."""

import logging
from contextvars import ContextVar

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_reasons: ContextVar[list[str] | None] = ContextVar("reasons", default=None)  # of this request


def note_wait(reason: str) -> None:
    logging.getLogger(__name__).info(reason)
    if (reasons := _reasons.get()) is not None:
        reasons.append(reason)


class WaitHeader:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reasons: list[str] = []

        async def send_with_reason(message: Message) -> None:
            if reasons and message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Server-Timing"] = f'compile;desc="{reasons[0]}"'
            await send(message)

        token = _reasons.set(reasons)
        try:
            await self._app(scope, receive, send_with_reason)
        finally:
            _reasons.reset(token)
