"""Works out who sent each request, before any route or error page needs to know."""

import re
from datetime import timedelta

from fastapi import Request
from fastapi.security.utils import get_authorization_scheme_param
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fortress.web.accounts import cookies, tokens
from fortress.web.core.database.engines import OUTAGES
from fortress.web.core.database.short_work import short_work_of
from fortress.web.core.errors import SiteError
from fortress.web.core.http.callers import FORTRESS_TOKEN_PREFIX, Caller, unauthorized
from fortress.web.core.http.cross_site import refuse_cross_site
from fortress.web.core.http.problems import error_response
from fortress.web.core.identifiers import digest, new_token
from fortress.web.core.pages.assets import STATIC_URL

_VISITOR_LIFETIME = timedelta(days=365)
_VISITOR_FORM = re.compile(r"[\w-]{1,100}", re.ASCII)


class Identify:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http" and not scope["path"].startswith(f"{STATIC_URL}/"):
            request = Request(scope)
            try:
                refuse_cross_site(request)
                request.state.caller = await self._caller(request)
            except (SiteError, *OUTAGES) as failure:
                app = error_response(request, failure)
            send = _marking_visitor(request, send)
        await app(scope, receive, send)

    async def _caller(self, request: Request) -> Caller:
        scheme, credentials = get_authorization_scheme_param(request.headers.get("authorization"))
        bearer = credentials if scheme.lower() == "bearer" else None
        token = bearer or request.cookies.get(cookies.SIGN_IN)
        token_hash = digest(token) if token else None
        account = None
        if token_hash:
            account = await short_work_of(request).look_up(tokens.holder, token_hash)
        # A script with a dead token must not go on to publish as no one.
        if bearer and not account and not bearer.startswith(FORTRESS_TOKEN_PREFIX):
            raise unauthorized("This token is unknown, revoked or expired.")
        visitor = _visitor_cookie(request)
        address = request.client.host if request.client else ""
        return Caller(address, account, token_hash, digest(visitor) if visitor else None)


def _visitor_cookie(request: Request) -> str | None:
    value = request.cookies.get(cookies.VISITOR, "")
    return value if _VISITOR_FORM.fullmatch(value) else None


def _marking_visitor(request: Request, send: Send) -> Send:
    """Gives a browser, with its first page, the cookie that tells it from others at its address.

    It proves who made signed-out work, so each later page and each change renews it.
    """
    known = _visitor_cookie(request)

    async def send_marked(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            is_page = headers.get("content-type", "").startswith("text/html")
            # Another site's form comes without the cookie even if there is one: no new one then.
            due = is_page if request.method in ("GET", "HEAD") else known is not None
            if due:
                token = known or new_token()
                cookie = cookies.cookie_header(request, cookies.VISITOR, token, _VISITOR_LIFETIME)
                headers.append("set-cookie", cookie)
        await send(message)

    return send_marked
