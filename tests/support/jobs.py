"""Work for a worker process, which must be able to import it."""

import os
import sys
import time
from collections.abc import Iterator
from unittest.mock import patch

from fortress.time_limits import OutOfTimeError, check_time, seconds_worked
from fortress.web.core.errors import SiteError
from fortress.web.core.jobs.deadlines import load_engine
from fortress.web.core.jobs.shares import SLICE_SECONDS, Claim
from fortress.web.core.jobs.tickets import Call

_hoards = []


def spin(mark=None, until=None):
    """Works, as the engine does, until a file exists. It first adds its process to another."""
    if mark:
        with mark.open("a") as marks:
            print(os.getpid(), file=marks)
    try:
        while not (until and until.exists()):
            check_time()
    except OutOfTimeError:
        mark.with_suffix(".stopped").touch()
    return os.getpid()


def spinning_stream(mark):
    yield b'{"progress": 0, "result": null}\n'
    spin(mark)


def stuck_stream(mark):
    """It never ends its turn, so it is what its worker is running."""
    yield b'{"progress": 0, "result": null}\n'
    mark.write_text(str(os.getpid()))
    time.sleep(60)


def hoard(megabytes, slices):
    """Returns how many jobs of its kind its process held at once, at most."""
    _hoards.append(kept := b"x" * (megabytes << 20))
    most = 0
    start = seconds_worked()
    while seconds_worked() - start < slices * SLICE_SECONDS:
        most = max(most, len(_hoards))
        check_time()
    _hoards.remove(kept)
    return most


async def run_in(pool, work, *arguments):
    with pool.ticket(Call(work, arguments), Claim("elsewhere")) as ticket:
        return await ticket.result()


def has_numba():
    return "numba" in sys.modules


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


def compile_until(compiled, finished):
    """Compiles until the first file exists, and then works until the second does."""
    import numba
    from numba.extending import overload

    def part():
        pass

    overload(part)(lambda: _wait_for(compiled) or (lambda: 7))
    numba.njit(lambda: part())()
    _wait_for(finished)


def comes_true(condition):
    return any(condition() or time.sleep(0.02) for _ in range(3000))


def _wait_for(path):
    while not path.exists():
        time.sleep(0.01)
