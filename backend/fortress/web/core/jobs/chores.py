"""Short work on a large fortress, such as parsing or drawing it, outside the page process.

`await chores.run(work, *arguments)` gives what the work returns, or raises what it raises. The work
is a function at the top of its module, with no side effects, and it must not import the engine.
These processes are their own pool, so a chore never waits behind a search.
"""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends

from fortress.web.core.jobs.workers import WorkerPool


async def _open_pool() -> AsyncIterator[WorkerPool]:
    pool = WorkerPool(with_engine=False)
    yield pool
    pool.close()


Chores = Annotated[WorkerPool, Depends(_open_pool, scope="lifespan")]
