"""Slow work in steps: short transactions, and between them work that holds no connection."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import Annotated

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, Request
from sqlalchemy.orm import Session

from fortress.web.core.database.short_work import ShortWork, short_work_of
from fortress.web.core.database.transactions import Begin, transactions_of
from fortress.web.core.jobs.chores import Chores, chores_of, is_small
from fortress.web.core.jobs.pool import Arguments, Result

_TRANSACTIONS_AT_ONCE = 3


@dataclass(frozen=True)
class Steps:
    begin: Begin
    short: ShortWork
    chores: Chores
    # Their own: waiting for a connection, they must not starve the requests that have one.
    threads: CapacityLimiter

    async def in_transaction(
        self, work: Callable[[Session, *Arguments], Result], *arguments: *Arguments
    ) -> Result:
        def transact() -> Result:
            with self.begin() as database:
                return work(database, *arguments)

        return await to_thread.run_sync(transact, limiter=self.threads)

    async def compute(
        self, size: int, work: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """As a chore, unless the `size` of its input is small. It should take and give texts.

        While pages queue, small work goes to another core too, if a process is free.
        """
        spares_the_pages = self.short.is_busy and self.chores.pool.has_a_free_process
        if is_small(size) and not spares_the_pages:
            return await to_thread.run_sync(work, *arguments)
        return await self.chores.run(work, *arguments)


async def _open_threads() -> AsyncIterator[CapacityLimiter]:
    yield CapacityLimiter(_TRANSACTIONS_AT_ONCE)


async def _steps(
    request: Request,
    threads: Annotated[CapacityLimiter, Depends(_open_threads, scope="lifespan")],
) -> Steps:
    return Steps(transactions_of(request), short_work_of(request), chores_of(request), threads)


InSteps = Annotated[Steps, Depends(_steps)]
