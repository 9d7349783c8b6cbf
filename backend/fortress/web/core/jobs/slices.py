"""Inside a worker process: runs its jobs a slice at a time.

Each job has a thread, and only one runs at once. A job pauses in `check_time`, which the stepper
calls even in the middle of a tick, so any function that uses the engine can take turns.
"""

import os
import pickle
import signal
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from contextvars import ContextVar
from multiprocessing.connection import Connection
from threading import Semaphore, Thread
from typing import NamedTuple

import psutil

from fortress.time_limits import OutOfTimeError, on_each_check, seconds_worked
from fortress.web.core.jobs.orphans import when_orphaned
from fortress.web.core.jobs.shares import SLICE_SECONDS

_NICENESS = 5  # a page gets three times a worker's share, so a busy site still searches

_seconds_paused = ContextVar("seconds_paused", default=0.0)


class Turn(NamedTuple):
    job: int
    call: bytes | None  # on its first turn: the function and its arguments, pickled
    stop: bool


class Report(NamedTuple):
    """Ends a turn. Before it may come lines of a stream, as bytes, and notices, as text."""

    seconds: float
    growth: int  # of the process, in bytes
    outcome: bytes | None  # once it has ended: its result and its failure, pickled


def seconds_paused() -> float:
    """For how long the job that asks has stood aside for others."""
    return _seconds_paused.get()


def serve(pipe: Connection, with_engine: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer
    when_orphaned(lambda: os._exit(1))
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    if with_engine:
        from fortress.compile_waits import NOTICE, excuse_compiling, report_compiling

        excuse_compiling()
        report_compiling(lambda compiling: pipe.send(NOTICE if compiling else ""))
    process = psutil.Process()
    jobs: dict[int, _JobThread] = {}
    with suppress(EOFError, ConnectionError):
        while True:
            turn: Turn = pipe.recv()
            if turn.call:
                jobs[turn.job] = _JobThread(turn.call, pipe)
            size = process.memory_info().rss
            seconds, outcome = jobs[turn.job].take_turn(stop=turn.stop)
            pipe.send(Report(seconds, process.memory_info().rss - size, outcome))
            if outcome:
                del jobs[turn.job]


class _JobThread:
    def __init__(self, call: bytes, pipe: Connection) -> None:
        self._pipe = pipe
        self._resumed = Semaphore(0)
        self._paused = Semaphore(0)
        self._is_stopping = False
        self._worked = 0.0  # up to its last pause
        self._outcome: bytes | None = None
        Thread(target=self._run, args=(call,), daemon=True).start()

    def take_turn(self, *, stop: bool) -> tuple[float, bytes | None]:
        """The seconds that it worked, and its outcome if it has ended."""
        before = self._worked
        self._is_stopping = stop
        self._resumed.release()
        self._paused.acquire()
        return self._worked - before, self._outcome

    def _run(self, call: bytes) -> None:
        self._resumed.acquire()
        on_each_check(self._pause_if_due)
        try:
            self._outcome = pickle.dumps((self._result_of(call), None))
        except Exception as failure:
            failure.add_note(f"In a worker process:\n{traceback.format_exc()}")
            self._outcome = pickle.dumps((None, failure))
        finally:
            if self._outcome is None:  # it cannot answer, and the server must not wait for ever
                traceback.print_exc()
                os._exit(1)
        self._worked = seconds_worked()
        self._paused.release()

    def _result_of(self, call: bytes) -> object:
        work, arguments = pickle.loads(call)
        result = work(*arguments)
        if not isinstance(result, Iterator):
            return result
        for line in result:
            self._pipe.send(line)
        return None

    def _pause_if_due(self) -> None:
        if not self._is_stopping and seconds_worked() - self._worked >= SLICE_SECONDS:
            self._worked = seconds_worked()
            start = time.monotonic()
            self._paused.release()
            self._resumed.acquire()
            _seconds_paused.set(seconds_paused() + time.monotonic() - start)
        if self._is_stopping:
            raise OutOfTimeError
