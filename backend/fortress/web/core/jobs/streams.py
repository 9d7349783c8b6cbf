"""Answers of JSON lines, which a worker writes for as long as the visitor stays."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, aclosing, suppress
from typing import Annotated, Any

from anyio import move_on_after
from fastapi import Depends
from fastapi.responses import StreamingResponse
from starlette.types import Message, Receive, Scope, Send

from fortress.web.core.jobs.processes import Arguments
from fortress.web.core.jobs.workers import WorkerPool, Workers

_PATIENCE_SECONDS = 20  # with a reader that has stopped reading, while a worker waits for it


class JsonLines(StreamingResponse):
    media_type: str = "application/jsonl"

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
    def __init__(self, pool: WorkerPool, leaving: AsyncExitStack) -> None:
        self._pool = pool
        self._leaving = leaving

    async def answer(
        self, work: Callable[[*Arguments], Iterator[bytes]], *arguments: *Arguments
    ) -> JsonLines:
        """It waits for the first line, so that a full pool or bad input still gets its status."""
        lines = await self._leaving.enter_async_context(
            aclosing(self._pool.stream(work, *arguments))
        )
        first = await anext(lines)

        async def every_line() -> AsyncIterator[bytes]:
            yield first
            async for line in lines:
                yield line

        return JsonLines(every_line(), headers={"X-Accel-Buffering": "no"})  # for nginx


async def _streamer(pool: Workers) -> AsyncIterator[Streamer]:
    async with AsyncExitStack() as leaving:
        yield Streamer(pool, leaving)


Streams = Annotated[Streamer, Depends(_streamer)]
