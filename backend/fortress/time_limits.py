"""A limit on processor time that holds inside a tick, which nothing else bounds."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_deadline = ContextVar("deadline", default=float("inf"))


class _Clock(threading.local):
    excused = 0.0
    on_check: Callable[[], None] | None = None


_clock = _Clock()


class OutOfTimeError(Exception):
    """A run was stopped for time. That is no end of the run, and its state is of no further use."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Within it, the stepper raises OutOfTimeError once this thread has worked for so long."""
    token = _deadline.set(min(_deadline.get(), seconds_worked() + seconds))
    try:
        yield
    finally:
        _deadline.reset(token)


def check_time() -> None:
    """The stepper calls this several times a second, which also lets Ctrl+C through."""
    if _clock.on_check:
        _clock.on_check()
    if seconds_worked() > _deadline.get():
        raise OutOfTimeError


def on_each_check(action: Callable[[], None]) -> None:
    """From now on, this thread calls it in `check_time`. It may block, or raise OutOfTimeError."""
    _clock.on_check = action


def seconds_worked() -> float:
    """This thread's processor time, less what has been excused."""
    return time.thread_time() - _clock.excused


def excuse(seconds: float) -> None:
    """Keep so much of this thread's past work from counting against any limit."""
    _clock.excused += seconds
