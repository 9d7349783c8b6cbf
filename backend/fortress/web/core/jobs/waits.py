"""Tells a caller that its answer waits, or has waited, for the engine to compile."""

import logging
from collections.abc import Collection
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Protocol

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

router = APIRouter(tags=["simulations"])


class Awaited(Protocol):
    compiling: bool


@dataclass
class _Wait:
    """Of one request."""

    workers: Collection[Awaited] = ()
    reason: str = ""


class WaitStatus(BaseModel):
    compiling: bool | None = Field(
        description="Null unless this server process is answering a request with that id."
    )


_own: ContextVar[_Wait | None] = ContextVar("wait", default=None)
_by_id: dict[str, _Wait] = {}


@router.get("/waits/{id}")
async def get_wait(id: str, response: Response) -> WaitStatus:
    """Whether the request that has this `Wait-Id` header is now waiting for a compile."""
    response.headers["Cache-Control"] = "no-store"
    wait = _by_id.get(id)
    return WaitStatus(compiling=any(one.compiling for one in wait.workers) if wait else None)


def wait_for(workers: Collection[Awaited]) -> None:
    """This request now depends on these. The collection may go on changing."""
    if wait := _own.get():
        wait.workers = workers


def note_wait(reason: str) -> None:
    wait = _own.get() or _Wait()
    if not wait.reason:
        wait.reason = reason
        logging.getLogger(__name__).info(reason)


class WaitHeader:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        wait = _Wait()
        wait_id = Headers(scope=scope).get("Wait-Id", "") if scope["type"] == "http" else ""

        async def send_with_reason(message: Message) -> None:
            if wait.reason and message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Server-Timing"] = f'compile;desc="{wait.reason}"'
            await send(message)

        token = _own.set(wait)
        if wait_id:
            _by_id[wait_id] = wait
        try:
            await self._app(scope, receive, send_with_reason)
        finally:
            _by_id.pop(wait_id, None)
            _own.reset(token)
