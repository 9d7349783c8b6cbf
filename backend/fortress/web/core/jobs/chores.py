"""Short work on a large fortress, such as parsing or drawing it, outside the page process.

`await chores.run(work, *arguments)` gives what the work returns, or raises what it raises. The work
is a function at the top of its module, with no side effects, and it must not import the engine.
These processes are their own pool, so a chore never waits behind a search.
"""

from collections.abc import Callable
from dataclasses import dataclass

from anyio import from_thread
from fastapi import Request

from fortress.web.core.jobs.pool import Arguments, Result, WorkerPool
from fortress.web.core.jobs.tickets import Call
from fortress.web.core.jobs.waits import note_job
from fortress.web.core.jobs.workers import claim_of

_PROCESSES = 2  # so that one long chore holds up no other
# So much text takes some milliseconds to work on, which is not worth a wait for another process.
SMALL_BYTES = 12_000


def new_chore_pool() -> WorkerPool:
    return WorkerPool(_PROCESSES, with_engine=False)


@dataclass(frozen=True)
class Chores:
    pool: WorkerPool
    request: Request

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        with self.pool.ticket(Call(work, arguments), claim_of(self.request)) as ticket:
            note_job(self.request, self.pool, ticket.job)
            result: Result = await ticket.result()
        return result

    def compute(
        self, size: int, work: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """For a route that is not async. It does the work itself if the input's `size` is small."""
        if size <= SMALL_BYTES:
            return work(*arguments)
        return from_thread.run(lambda: self.run(work, *arguments))


def chores_of(request: Request) -> Chores:
    return Chores(request.app.state.chore_pool, request)
