"""A job in the pool, and the ticket that each of its callers holds."""

import asyncio
import pickle
import time
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fortress.web.core.jobs.shares import Claim, Urgency


class Call(NamedTuple):
    """The work is a function at the top of its module, with no side effects."""

    work: Callable[..., object]
    arguments: tuple[object, ...]
    key: Hashable = None  # calls with one key share a job; by default, those that are equal do
    sticky: bool = False  # it goes to its caller's last worker, which has kept something of use


@dataclass(eq=False)
class Job:
    call: bytes
    key: Hashable
    sticky: bool
    urgency: Urgency  # that of its first caller
    tickets: list["Ticket"] = field(default_factory=list)
    lines: list[bytes] = field(default_factory=list)
    outcome: bytes | None = None
    created: float = field(default_factory=time.monotonic)
    is_held: bool = False  # a worker has begun it, and only that one can go on
    growth: int = 0  # the bytes that its turns added to that worker
    seconds: float = 0  # of processor time
    served: float = 0  # the seconds that its past turns lasted
    turn_start: float | None = None
    compile_notice: str = ""  # once one of its turns has had to compile

    @property
    def is_delayed(self) -> bool:
        """Whether it has spent most of its time waiting for a turn."""
        now = time.monotonic()
        served = self.served + now - (self.turn_start or now)
        return self.outcome is None and served < 0.6 * (now - self.created)

    def add_line(self, line: bytes) -> None:
        self.lines.append(line)
        self._wake_callers()

    def finish(self, outcome: bytes) -> None:
        self.outcome = self.outcome or outcome
        self._wake_callers()

    def fail(self, failure: Exception) -> None:
        self.finish(pickle.dumps((None, failure)))

    def _wake_callers(self) -> None:
        for ticket in tuple(self.tickets):
            ticket.wake()


class Ticket:
    """Made and awaited in an event loop, and woken from the pool's threads."""

    def __init__(self, job: Job, claim: Claim) -> None:
        self.job = job
        self.claim = claim
        self._loop = asyncio.get_running_loop()
        self._news = asyncio.Event()

    def wake(self) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._news.set)

    async def result(self) -> Any:  # noqa: ANN401  (whatever the work returns)
        """Raises whatever the work did. Each caller gets a copy of its own."""
        while self.job.outcome is None:
            await self._next_news()
        result, failure = pickle.loads(self.job.outcome)
        if failure:
            raise failure
        return result

    async def lines(self) -> AsyncIterator[bytes]:
        """Those of work that yields them. The work never waits for its readers."""
        read = 0
        while self.job.outcome is None or read < len(self.job.lines):
            if read < len(self.job.lines):
                yield self.job.lines[read]
                read += 1
            else:
                await self._next_news()
        await self.result()

    async def _next_news(self) -> None:
        await self._news.wait()
        self._news.clear()
