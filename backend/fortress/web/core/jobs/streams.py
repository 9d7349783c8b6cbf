"""Answers of JSON lines, which a worker writes for as long as the visitor stays."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, suppress
from typing import Annotated, Any

from anyio import move_on_after
from fastapi import Depends
from fastapi.responses import StreamingResponse
from starlette.types import Message, Receive, Scope, Send

from fortress.web.core.errors import SiteError
from fortress.web.core.jobs.pool import Arguments
from fortress.web.core.jobs.tickets import Call
from fortress.web.core.jobs.updates import failure_after
from fortress.web.core.jobs.waits import JSON_LINES
from fortress.web.core.jobs.workers import Turns, Workers

_PATIENCE_SECONDS = 20  # with a reader that has stopped reading


class JsonLines(StreamingResponse):
    media_type: str = JSON_LINES

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_in_time(message: Message) -> None:
            with move_on_after(_PATIENCE_SECONDS) as waiting:
                await send(message)
            if waiting.cancelled_caught:
                raise _StalledError

        with suppress(_StalledError):
            await super().__call__(scope, receive, send_in_time)


def streaming(line: type) -> dict[str, Any]:
    """The options of a route that answers with lines of this kind."""
    return {"response_class": JsonLines, "responses": {200: {"model": line}}}


class _StalledError(Exception):
    pass


class Streamer:
    def __init__(self, turns: Turns, leaving: ExitStack) -> None:
        self._turns = turns
        self._leaving = leaving

    async def answer(
        self,
        work: Callable[[*Arguments], Iterator[bytes]],
        *arguments: *Arguments,
        sticky: bool = False,
    ) -> JsonLines:
        """It waits for the first line, so that a full pool or bad input still gets its status."""
        ticket = self._turns.ticket(Call(work, arguments, sticky=sticky))
        lines = self._leaving.enter_context(ticket).lines()
        first = await self._turns.while_caller_stays(anext(lines))
        return JsonLines(_every_line(first, lines), headers={"X-Accel-Buffering": "no"})  # nginx


async def _every_line(first: bytes, rest: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    yield (line := first)
    try:
        async for line in rest:
            yield line
    except SiteError as refusal:  # too late for a status
        yield failure_after(line, refusal.detail)


async def _streamer(turns: Workers) -> AsyncIterator[Streamer]:
    with ExitStack() as leaving:
        yield Streamer(turns, leaving)


Streams = Annotated[Streamer, Depends(_streamer)]
