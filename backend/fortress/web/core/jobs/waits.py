"""Tells a caller why its answer waits, on the same connection, so any server process can."""

import json
from dataclasses import dataclass
from typing import Literal

from anyio import Lock, create_task_group, sleep
from fastapi import Request
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fortress.web.core.jobs.pool import WorkerPool
from fortress.web.core.jobs.tickets import Job

JSON_LINES = "application/jsonl"
ENVELOPE = "application/x-waiting+jsonl"  # notices, a line with the real status, and the real body

_SECONDS_BETWEEN_LOOKS = 0.7
_STATE = "wait"

Reason = Literal["compiling", "busy"] | None


@dataclass(frozen=True)
class _Wait:
    pool: WorkerPool
    job: Job

    @property
    def reason(self) -> Reason:
        if self.pool.waits_for_compiling(self.job):
            return "compiling"
        return "busy" if self.job.is_delayed else None


def note_job(request: Request, pool: WorkerPool, job: Job) -> None:
    """This request now waits for that job."""
    request.scope[_STATE] = _Wait(pool, job)


def wants_notices(scope: Scope) -> bool:
    return "Wait-Notices" in Headers(scope=scope)


class WaitNotices:
    """With the header Wait-Notices, a request gets a line whenever its reason to wait changes."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_timing(message: Message) -> None:
            wait = scope.get(_STATE)
            if wait and wait.job.compile_notice and message["type"] == "http.response.start":
                timing = f'compile;desc="{wait.job.compile_notice}"'
                MutableHeaders(scope=message)["Server-Timing"] = timing
            await send(message)

        if scope["type"] != "http" or not wants_notices(scope):
            await self._app(scope, receive, send_with_timing)
            return
        answer = _Answer(scope, send_with_timing)
        async with create_task_group() as telling:
            telling.start_soon(answer.tell_of_waits)
            await self._app(scope, receive, answer.send)
            telling.cancel_scope.cancel()


class _Answer:
    def __init__(self, scope: Scope, send: Send) -> None:
        self._scope = scope
        self._send = send
        self._has_begun = False
        self._takes_notices = True
        self._sending = Lock()

    async def send(self, message: Message) -> None:
        async with self._sending:
            if message["type"] == "http.response.start":
                await self._start(message)
            else:
                self._takes_notices &= message.get("more_body", False)
                await self._send(message)

    async def tell_of_waits(self) -> None:
        told: Reason = None
        while self._takes_notices:
            await sleep(_SECONDS_BETWEEN_LOOKS)
            async with self._sending:
                wait = self._scope.get(_STATE)
                if self._takes_notices and wait and (reason := wait.reason) != told:
                    told = reason
                    await self._send_line({"waiting": reason})

    async def _start(self, message: Message) -> None:
        media_type = Headers(scope=message).get("content-type", "")
        self._takes_notices = media_type == JSON_LINES
        if self._has_begun:
            await self._send_line({"status": message["status"]})
        else:
            self._has_begun = True
            await self._send(message)

    async def _send_line(self, line: dict[str, object]) -> None:
        if not self._has_begun:
            self._has_begun = True
            headers = {
                "Content-Type": ENVELOPE,
                "Cache-Control": "no-store",
                "X-Accel-Buffering": "no",  # for nginx
            }
            start = {"type": "http.response.start", "status": 200, "headers": Headers(headers).raw}
            await self._send(start)
        body = json.dumps(line).encode() + b"\n"
        await self._send({"type": "http.response.body", "body": body, "more_body": True})
