"""Answers HEAD as GET would be answered, without the body. FastAPI's routes refuse it."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send


class _UnwantedError(Exception):
    """Stops a stream that no one will read."""


class HeadAsGet:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "HEAD":
            await self._app(scope, receive, send)
            return

        async def send_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                await send(message)
                return
            await send({"type": "http.response.body"})
            if message.get("more_body"):
                raise _UnwantedError

        # A copy, since the server reads the method from its own to know that no body follows.
        as_get = {**scope, "method": "GET"}
        try:
            await self._app(as_get, receive, send_headers)
        except* _UnwantedError:
            pass
        finally:
            scope.update(as_get, method="HEAD")  # the log wants the route
