"""A long job is a generator, so that whoever drives it can show its progress, or drop it."""

from collections.abc import Callable, Generator
from typing import TypeVar

Result = TypeVar("Result")
# Yields the share of it that is done, from 0 to 1. It refuses bad input before its first yield.
Work = Generator[float, None, Result]
OnProgress = Callable[[float], object]


class UnfinishedError(Exception):
    """It has used its time, and kept what it did. Asked again, it goes on from there."""


def finish(work: Work[Result], on_progress: OnProgress | None = None) -> Result:
    while True:
        try:
            share = next(work)
        except StopIteration as end:
            result: Result = end.value
            return result
        if on_progress:
            on_progress(share)
