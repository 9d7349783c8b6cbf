"""The headers that tell a browser how little a page may do."""

import secrets
from functools import lru_cache

from fastapi import Request
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fortress.web.core.settings import is_secure

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'{editing}; img-src 'self' data:;"
    " font-src 'self'; worker-src blob:; connect-src 'self'; form-action 'self';"
    " base-uri 'none'{framing}"
)
# Typing over a selection makes the browser itself write a style attribute.
_EDITING = " 'nonce-{}'; style-src-attr 'unsafe-inline'"
_USUAL = {
    "X-Content-Type-Options": "nosniff",
    # An unlisted fortress's address is its only secret.
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def style_nonce(request: Request) -> str:
    """For a page with the text editor, which writes its own style sheet."""
    request.state.nonce = nonce = secrets.token_urlsafe(16)
    return nonce


def allow_framing(request: Request) -> None:
    request.state.framed = True


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                usual = (one for one in _headers_for(Request(scope)) if one[0] not in own)
                message["headers"] = [*message["headers"], *usual]
            await send(message)

        await self._app(scope, receive, send_guarded)


def _headers_for(request: Request) -> list[tuple[bytes, bytes]]:
    asked = request.scope.get("state", {})
    return _headers(asked.get("nonce"), asked.get("framed", False), is_secure(request))


@lru_cache(16)
def _headers(nonce: str | None, framed: bool, secure: bool) -> list[tuple[bytes, bytes]]:
    policy = _POLICY.format(
        editing=_EDITING.format(nonce) if nonce else "",
        framing="" if framed else "; frame-ancestors 'none'",
    )
    lasting = {"Strict-Transport-Security": "max-age=31536000"} if secure else {}
    return Headers({"Content-Security-Policy": policy, **_USUAL, **lasting}).raw
