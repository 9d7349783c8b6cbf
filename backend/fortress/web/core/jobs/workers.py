"""A bounded pool of processes for heavy calls, so that they cannot hold up pages."""

import math
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Annotated

from anyio import CapacityLimiter, Semaphore, get_cancelled_exc_class, to_thread
from fastapi import Depends

from fortress.web.core.errors import SiteError
from fortress.web.core.http.problems import RETRY_SOON
from fortress.web.core.jobs.processes import Arguments, Result, WorkerProcess
from fortress.web.core.jobs.waits import wait_for

PROCESSES = 2
MOST_WAITING = 32

# In a worker process, the stream that it is serving.
_lines: Iterator[bytes] = iter(())


class WorkerPool:
    """Its processes start on first use, and they alone ever load numba."""

    def __init__(
        self,
        processes: int = PROCESSES,
        most_waiting: int = MOST_WAITING,
        *,
        with_engine: bool = True,
    ) -> None:
        self._with_engine = with_engine
        self._turns = Semaphore(processes)
        self._places = processes + most_waiting
        self._is_cold = True
        self._idle: list[WorkerProcess] = []
        self._busy: set[WorkerProcess] = set()
        self._threads = CapacityLimiter(math.inf)  # one for each busy process, and none of a page's

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        async with self._acquire() as worker:
            try:
                return await to_thread.run_sync(
                    lambda: worker.call(work, *arguments),
                    abandon_on_cancel=True,
                    limiter=self._threads,
                )
            except get_cancelled_exc_class():
                worker.kill()
                raise

    async def stream(
        self, work: Callable[[*Arguments], Iterator[bytes]], *arguments: *Arguments
    ) -> AsyncGenerator[bytes]:
        """The work goes on only while it is asked for more, so closing this stops it."""
        async with self._acquire() as worker:
            await to_thread.run_sync(
                lambda: worker.call(_begin, work, *arguments), limiter=self._threads
            )
            while line := await to_thread.run_sync(worker.call, _resume, limiter=self._threads):
                yield line

    async def warm_up(self, work: Callable[[], object]) -> None:
        """If no process has started yet, start one with this, to spare a later call the wait."""
        if self._is_cold:
            await self.run(work)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().kill()

    @asynccontextmanager
    async def _acquire(self) -> AsyncIterator[WorkerProcess]:
        if self._places == 0:
            detail = "The server is busy with other runs. Try again in a moment."
            raise SiteError(HTTPStatus.SERVICE_UNAVAILABLE, detail, RETRY_SOON)
        self._places -= 1
        self._is_cold = False
        wait_for(self._busy)
        try:
            async with self._turns:
                self._idle = [worker for worker in self._idle if worker.alive]
                worker = self._idle.pop() if self._idle else WorkerProcess(self._with_engine)
                self._busy.add(worker)
                wait_for([worker])
                try:
                    yield worker
                finally:
                    wait_for([])
                    self._busy.remove(worker)
                    self._idle.append(worker)
        finally:
            self._places += 1


def _begin(work: Callable[[*Arguments], Iterator[bytes]], *arguments: *Arguments) -> None:
    global _lines
    _lines = work(*arguments)


def _resume() -> bytes:
    return next(_lines, b"")


async def _open_pool() -> AsyncIterator[WorkerPool]:
    pool = WorkerPool()
    yield pool
    pool.close()


Workers = Annotated[WorkerPool, Depends(_open_pool, scope="lifespan")]
