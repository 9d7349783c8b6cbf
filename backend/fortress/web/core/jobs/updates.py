"""A long job as the lines of a stream: its progress, and at last its result."""

import json
import time
from collections.abc import Iterator
from typing import Any, Generic

from pydantic import BaseModel, ConfigDict, Field

from fortress.time_limits import OutOfTimeError, check_time
from fortress.web.core.errors import invalid
from fortress.work import Result, UnfinishedError, Work

Lines = Iterator[bytes]

_SECONDS_BETWEEN_LINES = 0.1


class Update(BaseModel, Generic[Result]):
    """One line of a stream. Only the last line has a result."""

    model_config = ConfigDict(defer_build=True)  # each kind would slow the start

    seed: str
    progress: float
    result: Result | None
    ask_again: bool = Field(
        False, description="If true, time ran out. Repeat the request to go on."
    )
    failure: str | None = Field(None, description="Why it was stopped. No line follows.")


def lines_of(update: type[Update[Result]], seed: str, work: Work[Result]) -> Lines:
    def line(progress: float, result: Result | None = None, **ending: Any) -> bytes:  # noqa: ANN401
        said = update(seed=seed, progress=round(progress, 2), result=result, **ending)
        unsaid = {"ask_again", "failure"} - ending.keys()
        return said.model_dump_json(exclude=unsaid).encode() + b"\n"

    try:
        progress = next(work)
        yield line(progress)
    except (ValueError, OutOfTimeError) as fault:
        raise invalid(_sentence(fault)) from fault
    due = time.monotonic() + _SECONDS_BETWEEN_LINES
    while True:
        try:
            check_time()
            progress = next(work)
        except StopIteration as end:
            yield line(1, end.value)
            return
        except UnfinishedError:
            yield line(progress, ask_again=True)
            return
        except OutOfTimeError as fault:
            yield line(progress, failure=_sentence(fault))
            return
        if time.monotonic() > due:
            yield line(progress)
            due = time.monotonic() + _SECONDS_BETWEEN_LINES


def failure_after(line: bytes, failure: str) -> bytes:
    """The last line of a stream that was cut off after this one."""
    return json.dumps(json.loads(line) | {"failure": failure}).encode() + b"\n"


def _sentence(fault: Exception) -> str:
    cause = str(fault) or "it was stopped"
    return f"{cause[0].upper()}{cause[1:]}."
