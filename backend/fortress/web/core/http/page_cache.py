"""Caches the busiest pages for signed-out visitors.

Every request still reads the database's cache version, so a hidden fortress goes at once.
"""

import gzip
import re
from dataclasses import dataclass

from anyio import CapacityLimiter, Lock, to_thread
from cachetools import TTLCache
from fastapi import Request, Response
from sqlalchemy import Engine
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fortress.web.core.database.cache_version import read_cache_version
from fortress.web.core.database.engines import OUTAGES
from fortress.web.core.http.callers import caller_of
from fortress.web.core.http.problems import error_response
from fortress.web.core.settings import base_url_of

_PATHS = re.compile(r"/(f/\w+)?")
_MOST_BYTES = 32 * 2**20
_SECONDS = 5  # for which a count of plays may lag


@dataclass(frozen=True)
class _CachedPage:
    version: int
    except_for: str | None  # a visitor who must not get it
    route: object  # for the log
    headers: dict[str, str]
    plain: bytes
    gzipped: bytes


@dataclass(frozen=True)
class _Caching:
    except_for: str | None


def allow_caching(request: Request, *, except_for: str | None = None) -> None:
    """Lets this response be given to every signed-out visitor, apart from `except_for`."""
    request.state.caching = _Caching(except_for)


class PageCache:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._versions = _VersionReader()
        self._pages: TTLCache[tuple[str, str, bytes], _CachedPage] = TTLCache(
            _MOST_BYTES, _SECONDS, getsizeof=lambda cached: min(2 * len(cached.plain), _MOST_BYTES)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope.get("method") == "GET" and _PATHS.fullmatch(scope["path"]):
            request = Request(scope)
            if caller_of(request).token_hash is None:
                try:
                    app = await self._responder_for(request)
                except OUTAGES as failure:
                    app = error_response(request, failure)
        await app(scope, receive, send)

    async def _responder_for(self, request: Request) -> ASGIApp:
        # Read before the page is made, so that a page is never older than its version.
        version = await self._versions.read(request.app.state.engine)
        key = base_url_of(request), request.scope["path"], request.scope["query_string"]
        cached = self._pages.get(key)
        visitor = caller_of(request).visitor
        if cached and cached.version == version and not (visitor and visitor == cached.except_for):
            request.scope["route"] = cached.route
            if "gzip" not in request.headers.get("accept-encoding", ""):
                return Response(cached.plain, headers=cached.headers)
            encoding = {"content-encoding": "gzip", "vary": "Accept-Encoding"}
            return Response(cached.gzipped, headers=cached.headers | encoding)

        async def render_and_cache(scope: Scope, receive: Receive, send: Send) -> None:
            headers: dict[str, str] = {}

            async def send_and_cache(message: Message) -> None:
                caching = getattr(request.state, "caching", None)
                if message["type"] == "http.response.start":
                    if message["status"] == 200:
                        headers.update(_cacheable_headers(message))
                elif headers and caching and not (visitor and visitor == caching.except_for):
                    body = message["body"]
                    self._pages[key] = _CachedPage(
                        version,
                        caching.except_for,
                        scope["route"],
                        headers,
                        body,
                        gzip.compress(body, 5),
                    )
                await send(message)

            await self._app(scope, receive, send_and_cache)

        return render_and_cache


class _VersionReader:
    """Concurrent requests share one query, but never one that began before they arrived."""

    def __init__(self) -> None:
        self._turn = Lock()
        self._thread = CapacityLimiter(1)
        self._begun = self._finished = 0
        self._latest: int | Exception = 0

    async def read(self, engine: Engine) -> int:
        wanted = self._begun + 1
        async with self._turn:
            if self._finished < wanted:
                self._begun += 1
                try:
                    self._latest = await to_thread.run_sync(
                        read_cache_version, engine, limiter=self._thread
                    )
                except OUTAGES as failure:
                    self._latest = failure
                self._finished = self._begun
            if isinstance(self._latest, Exception):
                raise self._latest
            return self._latest


def _cacheable_headers(start: Message) -> dict[str, str]:
    wanted = b"content-type", b"cache-control"
    return {name.decode(): value.decode() for name, value in start["headers"] if name in wanted}
