"""A bounded pool of processes for heavy calls, so that they cannot hold up pages."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated, TypeVar, TypeVarTuple

from anyio import CapacityLimiter, to_process
from fastapi import Depends

from fortress.web.core.errors import SiteError
from fortress.web.core.problems import RETRY_SOON

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_PROCESSES = 2
_MOST_WAITING = 32


class WorkerPool:
    """Its processes start on first use, and they alone ever load numba."""

    def __init__(self, processes: int = _PROCESSES, most_waiting: int = _MOST_WAITING) -> None:
        self._limiter = CapacityLimiter(processes)
        self._places = processes + most_waiting

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if self._places == 0:
            detail = "The server is busy with other runs. Try again in a moment."
            raise SiteError(HTTPStatus.SERVICE_UNAVAILABLE, detail, RETRY_SOON)
        self._places -= 1
        try:
            return await to_process.run_sync(
                work, *arguments, cancellable=True, limiter=self._limiter
            )
        finally:
            self._places += 1


async def _open_pool() -> WorkerPool:
    return WorkerPool()


Workers = Annotated[WorkerPool, Depends(_open_pool, scope="lifespan")]
