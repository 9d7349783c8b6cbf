"""Refuses a body past the limit. FastAPI's own limit answers in plain text, and names no figure."""

from http import HTTPStatus

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Room for the longest text with its JSON escapes, or for the same fortress as JSON.
BODY_BYTES = 4 * 2**20
_DRAFT_BYTES = 2 * BODY_BYTES  # a draft may hold both


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            _check(scope, int(Headers(scope=scope).get("content-length", 0)))
            message = await receive()
            received += len(message.get("body", b""))
            _check(scope, received)
            return message

        await self._app(scope, receive_within_limit if scope["type"] == "http" else receive, send)


def _check(scope: Scope, size: int) -> None:
    limit = _DRAFT_BYTES if scope["path"].startswith("/api/v1/drafts/") else BODY_BYTES
    if size > limit:
        # FastAPI passes only this kind of exception on unchanged while it reads a body.
        raise HTTPException(
            HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
            f"The body is too large: the limit is {limit // 2**20} MiB ({limit:,} bytes),"
            " and 1 MiB for a fortress's text.",
        )
