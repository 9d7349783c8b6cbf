"""The options that choose a run's level and its numbers' starts."""

import re
from collections.abc import Iterable
from typing import Annotated

import typer

from fortress.cli.console import CommandError
from fortress.engine.inputs import Run, check_start
from fortress.model.characters import printable, quote
from fortress.model.fortress import Fortress

LevelNumber = Annotated[int, typer.Option("--level", metavar="N", help="The level, from 1.")]
Starts = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="A world number's start. Repeatable."),
]

_START = re.compile(r"([^=]+)=\s*([-+]?[0-9]{1,20})\s*")


def choose_run(
    world: Fortress, seed: str | None, inputs: str | None, level: int, starts: Iterable[str] | None
) -> Run:
    """It needs no engine, so a mistake is reported without a wait."""
    try:
        numbers = dict(check_start(world, *_read_start(start)) for start in starts or ())
        return Run.of(world, seed, inputs, level, numbers)
    except ValueError as fault:
        raise CommandError(f"error: {printable(str(fault))}") from fault


def _read_start(start: str) -> tuple[str, int]:
    parts = _START.fullmatch(start)
    if parts is None:
        raise ValueError(
            f"--set takes a name and a whole number, as in lives=3, not {quote(start)}"
        )
    return parts[1], int(parts[2])
