"""Short work on a large fortress, such as parsing or drawing it, outside the page process.

`await chores.run(work, *arguments)` gives what the work returns, or raises what it raises. The work
is a function at the top of its module, with no side effects, and it must not import the engine.
These processes are their own pool, so a chore never waits behind a search.
"""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from fortress.web.core.jobs.pool import Arguments, Result, WorkerPool
from fortress.web.core.jobs.tickets import Call
from fortress.web.core.jobs.workers import claim_of

_PROCESSES = 2  # so that one long chore holds up no other


async def _open_pool() -> AsyncIterator[WorkerPool]:
    pool = WorkerPool(_PROCESSES, with_engine=False)
    yield pool
    pool.close()


@dataclass(frozen=True)
class _Chores:
    pool: WorkerPool
    request: Request

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        with self.pool.ticket(Call(work, arguments), claim_of(self.request)) as ticket:
            result: Result = await ticket.result()
        return result


async def _chores(
    pool: Annotated[WorkerPool, Depends(_open_pool, scope="lifespan")], request: Request
) -> _Chores:
    return _Chores(pool, request)


Chores = Annotated[_Chores, Depends(_chores)]
