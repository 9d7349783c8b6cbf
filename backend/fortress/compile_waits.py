"""Compiling takes seconds, once for each part. These say so, and keep it out of time limits."""

import threading
import time
from collections.abc import Callable
from functools import cache

from numba.core import event

from fortress.time_limits import excuse

NOTICE = "Compiling a part of the engine. This takes some seconds, and is done once for each part."


def announce_compiling(say: Callable[[str], object]) -> None:
    """Just before the next compile, if there is one. Loading what was compiled is none."""
    _announcer().say = say


def report_compiling(report: Callable[[bool], object]) -> None:
    """With True as each compile starts, and with False as it ends."""
    event.register("numba:compile", _Reporter(report))  # type: ignore[no-untyped-call]


@cache
def excuse_compiling() -> None:
    """From now on, neither compiling nor loading what was compiled counts against a limit."""
    event.register("numba:compiler_lock", _Excuser())  # type: ignore[no-untyped-call]


@cache
def _announcer() -> "_Announcer":
    announcer = _Announcer()
    event.register("numba:compile", announcer)  # type: ignore[no-untyped-call]
    return announcer


class _Announcer(event.Listener):
    say: Callable[[str], object] | None = None

    def on_start(self, event: object) -> None:
        say, self.say = self.say, None
        if say:
            say(NOTICE)

    def on_end(self, event: object) -> None:
        pass


class _Reporter(event.Listener):
    def __init__(self, report: Callable[[bool], object]) -> None:
        self._report = report
        self._depth = 0

    def on_start(self, event: object) -> None:
        if self._depth == 0:
            self._report(True)
        self._depth += 1

    def on_end(self, event: object) -> None:
        self._depth -= 1
        if self._depth == 0:
            self._report(False)


class _Excuser(event.Listener, threading.local):
    depth = 0  # compiling a function compiles those that it calls
    start = 0.0

    def on_start(self, event: object) -> None:
        if self.depth == 0:
            self.start = time.thread_time()
        self.depth += 1

    def on_end(self, event: object) -> None:
        self.depth -= 1
        if self.depth == 0:
            excuse(time.thread_time() - self.start)
