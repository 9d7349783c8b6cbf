"""Short work on a large fortress, such as parsing or drawing it, outside the page process.

`await chores.run(work, *arguments)` gives what the work returns, or raises what it raises. The work
is a function at the top of its module, with no side effects, and it must not import the engine.
These processes are their own pool, so a chore never waits behind a search.
"""

from collections.abc import Callable
from dataclasses import dataclass

from fastapi import Request

from fortress.web.core.jobs.pool import Arguments, Result, WorkerPool
from fortress.web.core.jobs.tickets import Call
from fortress.web.core.jobs.workers import Turns

_PROCESSES = 2  # so that one long chore holds up no other
# So much text takes some milliseconds to work on, which is not worth a wait for another process.
SMALL_BYTES = 12_000


def is_small(size: int) -> bool:
    return size <= SMALL_BYTES


def new_chore_pool() -> WorkerPool:
    return WorkerPool(_PROCESSES, with_engine=False)


@dataclass(frozen=True)
class Chores:
    pool: WorkerPool
    request: Request

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        with Turns(self.pool, self.request).ticket(Call(work, arguments)) as ticket:
            result: Result = await ticket.result()
        return result


def chores_of(request: Request) -> Chores:
    return Chores(request.app.state.chore_pool, request)
