"""Work for a worker process, which must be able to import it."""

import os
import time
from collections.abc import Iterator
from itertools import count
from unittest.mock import patch

from fortress.time_limits import seconds_worked
from fortress.web.core.errors import SiteError
from fortress.web.core.jobs.deadlines import load_engine


def endless():
    return (b"%9999d %d\n" % (os.getpid(), number) for number in count())


def with_short_budget(module, work, *arguments):
    """What the work gives or refuses with, and the seconds by which it overran half a second."""
    load_engine()
    with patch(f"{module}.MOST_CPU_SECONDS", 0.5):
        start = seconds_worked()
        try:
            outcome = work(*arguments)
            outcome = list(outcome) if isinstance(outcome, Iterator) else outcome
        except SiteError as refusal:
            outcome = refusal.detail
    return str(outcome), seconds_worked() - start - 0.5


def compile_something():
    import numba

    return numba.njit(lambda: 7)()


def compile_until(compiled, finished):
    """Compiles until the first file exists, and then works until the second does."""
    import numba
    from numba.extending import overload

    def part():
        pass

    overload(part)(lambda: _wait_for(compiled) or (lambda: 7))
    numba.njit(lambda: part())()
    _wait_for(finished)


def _wait_for(path):
    while not path.exists():
        time.sleep(0.01)
