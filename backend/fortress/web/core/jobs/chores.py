"""Short work on a fortress, such as parsing or drawing it, outside the page process.

`await chores.run(work, *arguments)` gives what the work returns, or raises what it raises. The work
is a function at the top of its module, with no side effects, and it must not import the engine.
These processes are their own pool, so a chore never waits behind a search.
"""

from collections.abc import Callable
from dataclasses import dataclass

from fastapi import Request, Response

from fortress.web.core.http.compression import accepts_gzip, gzip_in_place
from fortress.web.core.jobs.pool import Arguments, Result, WorkerPool
from fortress.web.core.jobs.tickets import Call
from fortress.web.core.jobs.waits import wants_notices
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
        call = Call(work, arguments)
        # After a notice it is too late to say that a body is compressed.
        if accepts_gzip(self.request) and not wants_notices(self.request.scope):
            call = Call(_with_response_gzipped, (call,))
        with Turns(self.pool, self.request).ticket(call) as ticket:
            result: Result = await ticket.result()
        return result


def chores_of(request: Request) -> Chores:
    return Chores(request.app.state.chore_pool, request)


def _with_response_gzipped(call: Call) -> object:
    """Compressing a large answer would be most of what is left for the page process."""
    result = call.work(*call.arguments)
    if isinstance(result, Response):
        gzip_in_place(result)
    return result
