"""A request's way to the pool: its calls are its caller's, and stop when that caller has gone."""

from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import Annotated, Self

from anyio import create_task_group
from fastapi import Depends, Request

from fortress.web.core.errors import SiteError
from fortress.web.core.http.callers import caller_of
from fortress.web.core.jobs.cores import usable_cores
from fortress.web.core.jobs.pool import Arguments, Result, WorkerPool
from fortress.web.core.jobs.shares import Claim, Urgency
from fortress.web.core.jobs.tickets import Call, Ticket
from fortress.web.core.jobs.waits import note_job
from fortress.web.core.settings import Settings


async def _open_pool() -> AsyncIterator[WorkerPool]:
    pool = WorkerPool(Settings().worker_processes or usable_cores())
    yield pool
    pool.close()


@dataclass(frozen=True)
class Turns:
    pool: WorkerPool
    request: Request
    urgency: Urgency = Urgency.USUAL

    def at(self, urgency: Urgency) -> Self:
        return replace(self, urgency=urgency)

    async def run(
        self, work: Callable[[*Arguments], Result], *arguments: *Arguments, key: Hashable = None
    ) -> Result:
        with self.ticket(Call(work, arguments, key)) as ticket:
            result: Result = await self.while_caller_stays(ticket.result())
        return result

    async def warm_up(self, work: Callable[[], object]) -> None:
        """If no process has started yet, start one with this, to spare a later call the wait."""
        if self.pool.is_cold:
            with self.at(Urgency.BACKGROUND).ticket(Call(work, ())) as ticket:
                await ticket.result()

    @contextmanager
    def ticket(self, call: Call) -> Iterator[Ticket]:
        caller = caller_of(self.request)
        with self.pool.ticket(call, Claim(caller.address, caller.person, self.urgency)) as ticket:
            note_job(self.request, self.pool, ticket.job)
            yield ticket

    async def while_caller_stays(self, answer: Awaitable[Result]) -> Result:
        """Only once the request's body has been read."""

        async def watch() -> None:
            while (await self.request.receive())["type"] != "http.disconnect":
                pass
            watching.cancel_scope.cancel()

        failure: Exception = SiteError(HTTPStatus.REQUEST_TIMEOUT, "The caller has gone.")
        async with create_task_group() as watching:
            watching.start_soon(watch)
            try:
                return await answer
            except Exception as raised:  # raised in here, it would be wrapped in a group
                failure = raised
            finally:
                watching.cancel_scope.cancel()
        raise failure


async def _turns(
    pool: Annotated[WorkerPool, Depends(_open_pool, scope="lifespan")], request: Request
) -> Turns:
    return Turns(pool, request)


Workers = Annotated[Turns, Depends(_turns)]
