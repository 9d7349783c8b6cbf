"""A long job as the lines of a stream: its progress, and at last its result."""

import time
from collections.abc import Iterator
from typing import Generic

from pydantic import BaseModel, Field

from fortress.web.core.errors import invalid
from fortress.work import Result, UnfinishedError, Work

Lines = Iterator[bytes]

_SECONDS_BETWEEN_LINES = 0.1


class Update(BaseModel, Generic[Result]):
    """One line of a stream. Only the last line has a result."""

    seed: str
    progress: float
    result: Result | None
    ask_again: bool = Field(
        False, description="If true, time ran out. Repeat the request to go on."
    )


def lines_of(update: type[Update[Result]], seed: str, work: Work[Result]) -> Lines:
    def line(progress: float, result: Result | None = None, *, ask_again: bool = False) -> bytes:
        said = update(seed=seed, progress=round(progress, 2), result=result, ask_again=ask_again)
        return said.model_dump_json(exclude=None if ask_again else {"ask_again"}).encode() + b"\n"

    try:
        progress = next(work)
        yield line(progress)
    except ValueError as fault:
        cause = str(fault)
        raise invalid(f"{cause[0].upper()}{cause[1:]}.") from fault
    due = time.monotonic() + _SECONDS_BETWEEN_LINES
    while True:
        try:
            progress = next(work)
        except StopIteration as end:
            yield line(1, end.value)
            return
        except UnfinishedError:
            yield line(progress, ask_again=True)
            return
        if time.monotonic() > due:
            yield line(progress)
            due = time.monotonic() + _SECONDS_BETWEEN_LINES
