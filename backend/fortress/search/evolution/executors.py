"""Where work runs. It is always a pure function, so that changes no result."""

import math
import multiprocessing
import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_CONNECT_SECONDS = 10
_JOBS_AHEAD = 3  # for each worker


@dataclass(frozen=True)
class Pool:
    executor: Executor | None = None
    size: Callable[[], int] = lambda: 1

    def map(self, work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        """In one share for each worker, since sending a share can cost more than doing an item."""
        if self.executor is None:
            return _each(work, items)
        length = math.ceil(len(items) / self.size())
        shares = [items[start : start + length] for start in range(0, len(items), length)]
        return [one for done in self.executor.map(partial(_each, work), shares) for one in done]

    def stream(self, jobs: Iterable[Callable[[], Result]]) -> Iterator[Result]:
        """In order, and only a few ahead of the reader, so that memory does not grow."""
        if self.executor is None:
            yield from (job() for job in jobs)
            return
        ahead = _JOBS_AHEAD * self.size()
        pending: deque[Future[Result]] = deque()
        try:
            for job in jobs:
                pending.append(self.executor.submit(job))
                if len(pending) > ahead:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()


@contextmanager
def threads(count: int) -> Iterator[Pool]:
    """For work that is mostly the stepper's, which releases the GIL."""
    with ThreadPoolExecutor(count) as executor:
        yield Pool(executor if count > 1 else None, lambda: count)


@contextmanager
def processes(count: int) -> Iterator[Pool]:
    if count == 1:
        yield Pool()
        return
    with ProcessPoolExecutor(
        count, multiprocessing.get_context("spawn"), _end_with_parent
    ) as executor:
        yield Pool(executor, lambda: count)


@contextmanager
def cluster(address: str) -> Iterator[Pool]:
    """Dask gives a lost worker's share to another. Raises OSError if it cannot be reached."""
    from distributed import Client

    with Client(address, timeout=_CONNECT_SECONDS, set_as_default=False) as client:
        yield Pool(client.get_executor(pure=False), lambda: sum(client.nthreads().values()) or 1)


def _each(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    return [work(item) for item in items]


def _end_with_parent() -> None:
    """Or else a killed search would leave its processes waiting for ever."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
