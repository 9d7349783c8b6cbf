"""The work of the busiest routes, which is done with no thread where the database allows that.

It is plain code, run in a greenlet on the event loop, and it gives way at each statement. So it
must be short, wait for nothing but the database, and hold no lock meanwhile. Threads would spend
much of their time in handing Python's lock to one another.
"""

from asyncio import Semaphore
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial, wraps
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar, TypeVarTuple

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, Request
from sqlalchemy import URL, Engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session
from sqlalchemy.util import greenlet_spawn

from fortress.web.core.database.engines import create_loop_engines, suits_the_loop
from fortress.web.core.database.reading import Reader

# Each is less than its pool's size, so that no lane can take every connection.
_READS_AT_ONCE = 3
_WRITES_AT_ONCE = 2

Arguments = TypeVarTuple("Arguments")
Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


class Lane:
    """Work of one kind. It queues apart from the other kinds."""

    def __init__(self, width: int, *, on_the_loop: bool) -> None:
        self._places = Semaphore(width)
        in_a_thread = partial(to_thread.run_sync, limiter=CapacityLimiter(width))
        self._start: Callable[..., Awaitable[Any]] = greenlet_spawn if on_the_loop else in_a_thread

    @property
    def is_full(self) -> bool:
        return self._places.locked()

    async def run(self, work: Callable[[], Result]) -> Result:
        async with self._places:
            result: Result = await self._start(work)
        return result


class ShortWork:
    def __init__(self, url: URL, engine: Engine, reader: Reader) -> None:
        """The `engine` and the `reader` are those of the threads."""
        self._is_on_the_loop = suits_the_loop(url)
        self.engine, self.reader = engine, reader
        if self._is_on_the_loop:
            self.engine, reading = create_loop_engines(url)
            self.reader = Reader(reading)
        new_lane = partial(Lane, on_the_loop=self._is_on_the_loop)
        self._look_ups = new_lane(_READS_AT_ONCE)
        # By the module of the work.
        self.pages: dict[str, Lane] = defaultdict(partial(new_lane, _READS_AT_ONCE))
        self._writes: dict[str, Lane] = defaultdict(partial(new_lane, _WRITES_AT_ONCE))

    @property
    def is_busy(self) -> bool:
        return any(lane.is_full for lane in self.pages.values())

    async def look_up(
        self, work: Callable[[Reader, *Arguments], Result], *arguments: *Arguments
    ) -> Result:
        return await self._look_ups.run(partial(work, self.reader, *arguments))

    async def in_transaction(
        self, work: Callable[[Session, *Arguments], Result], *arguments: *Arguments
    ) -> Result:
        return await self._writes[work.__module__].run(partial(self._transact, work, *arguments))

    async def close(self) -> None:
        if self._is_on_the_loop:
            await greenlet_spawn(self.engine.dispose)
            await greenlet_spawn(self.reader.engine.dispose)

    def _transact(
        self, work: Callable[[Session, *Arguments], Result], *arguments: *Arguments
    ) -> Result:
        with Session(self.engine) as database:
            try:
                result = work(database, *arguments)
            except DBAPIError as failure:
                # Instead of a ping before every transaction.
                if not failure.connection_invalidated:
                    raise
                database.close()
                result = work(database, *arguments)
            database.commit()
        return result


def short_work_of(request: Request) -> ShortWork:
    short_work: ShortWork = request.app.state.short_work
    return short_work


async def _short_work(request: Request) -> ShortWork:
    return short_work_of(request)


Briefly = Annotated[ShortWork, Depends(_short_work)]


def short_read(
    route: Callable[Concatenate[Request, Parameters], Result],
) -> Callable[..., Awaitable[Result]]:
    """For a route that uses the database only through `reader_of(request)`."""

    @wraps(route)
    async def run(request: Request, *more: Parameters.args, **named: Parameters.kwargs) -> Result:
        lane = short_work_of(request).pages[route.__module__]
        return await lane.run(partial(route, request, *more, **named))

    return run
