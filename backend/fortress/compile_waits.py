"""Compiling takes seconds, once after installing. These say so, and keep it out of time limits."""

import threading
import time
from collections.abc import Callable
from functools import cache

from numba.core import event

from fortress.time_limits import excuse

NOTICE = "Compiling the engine. This takes some seconds, and happens only once after installing."


def announce_compiling(say: Callable[[str], object]) -> None:
    """Just before the next compile, if there is one. Loading what was compiled is none."""
    _announcer().say = say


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
