"""What the commands share: reading files, and reporting on them."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from fortress.model.characters import printable
from fortress.model.checks.diagnostics import Diagnostic
from fortress.model.checks.validation import NOT_RUNNABLE
from fortress.model.fortress import Fortress, Rules
from fortress.text import Reading, read_stream

STANDARD_INPUT = "-"

Threads = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Default: one for each core.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="The scheduler of a Dask cluster to use.")
]


class CommandError(Exception):
    """Ends the command with its message on standard error, and status 1."""


@contextmanager
def opened(name: str) -> Iterator[BinaryIO]:
    try:
        with (
            nullcontext(sys.stdin.buffer)
            if name == STANDARD_INPUT
            else Path(name).open("rb") as file
        ):
            yield file
    except OSError as failure:
        raise CommandError(f"{printable(name)}: error: {failure.strerror}") from failure


def read_file(name: str) -> Reading:
    with opened(name) as file:
        return read_stream(file)


def load_runnable(file: str, rules: Rules | None = None) -> Fortress:
    reading = read_file(file)
    if reading.fortress is None:
        raise CommandError(format_diagnostics(file, reading.diagnostics))
    if not reading.fortress.map:
        raise CommandError(format_diagnostics(file, [NOT_RUNNABLE]))
    answered = "may-be-classic" if rules else None
    if notes := [d for d in reading.diagnostics if d.severity == "note" and d.code != answered]:
        print(format_diagnostics(file, notes), file=sys.stderr)
    return reading.fortress


def announce_compiling() -> None:
    """Call it before importing the engine. Only a run that must compile prints anything."""
    from fortress import compile_waits

    compile_waits.announce_compiling(lambda notice: print(notice, file=sys.stderr, flush=True))


@contextmanager
def progress_bar() -> Iterator[Callable[[float], None]]:
    """On a terminal only. It takes the share that is done."""
    with typer.progressbar(length=100, hidden=not sys.stderr.isatty(), file=sys.stderr) as bar:
        yield lambda share: bar.update(round(100 * share) - bar.pos)


def format_diagnostics(name: str, diagnostics: Iterable[Diagnostic]) -> str:
    shown = "<stdin>" if name == STANDARD_INPUT else printable(name)
    return "\n".join(
        f"{shown}:{found.line or 1}:{found.column or 1}: {found.severity}: {found.message}"
        for found in diagnostics
    )
