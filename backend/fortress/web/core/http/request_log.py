"""Logs a line for each request."""

import logging
import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fortress.web.core.http.problems import API_PREFIX

_requests = logging.getLogger("fortress.requests")


class RequestLog:
    """It names the route and not the address, which may hold an unlisted id or someone's search."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        start = time.perf_counter()
        status = 500

        async def send_noted(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_noted)
        finally:
            if scope["type"] == "http":
                ms = round(1000 * (time.perf_counter() - start), 1)
                fields = {
                    "method": scope["method"],
                    "route": route_of(scope),
                    "status": status,
                    "ms": ms,
                }
                _requests.info("%s %s %s %s ms", *fields.values(), extra={"fields": fields})


def route_of(scope: Scope) -> str:
    """Such as /f/{id}, or * where no route took the request."""
    if "route" not in scope:
        return "*"
    prefix = API_PREFIX if scope["path"].startswith(f"{API_PREFIX}/") else ""
    return f"{prefix}{scope['route'].path.removeprefix(prefix)}"
