"""Budgets of processor time, for worker processes."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from fortress.time_limits import OutOfTimeError, check_time, seconds_worked, time_limit
from fortress.work import Result, Work


@contextmanager
def budget(seconds: float) -> Iterator[None]:
    """Within it, the stepper raises OutOfTimeError after so long. Compiling does not count."""
    load_engine()
    with time_limit(seconds):
        yield


def within_budget(seconds: float, work: Work[Result]) -> Work[Result]:
    """Each step has what is left. A limit that outlived a step would bind the worker's next job."""
    left = seconds
    while True:
        try:
            with budget(left):
                start = seconds_worked()
                check_time()
                share = next(work)
        except StopIteration as end:
            result: Result = end.value
            return result
        except OutOfTimeError:
            raise OutOfTimeError(
                f"this fortress runs too slowly: the search was stopped after {seconds:g} seconds"
                " of processor time"
            ) from None
        left -= seconds_worked() - start
        yield share


@cache
def load_engine() -> None:
    from fortress.compile_waits import excuse_compiling

    excuse_compiling()
    import fortress.engine.simulation  # noqa: F401
