import json
import sys
from collections.abc import Iterable, Iterator
from typing import Annotated

import typer

import fortress
from fortress.cli.console import CommandError, announce_compiling, load_runnable
from fortress.cli.starts import LevelNumber, Starts, choose_run
from fortress.cli.transcript import transcribe
from fortress.engine.frames import Frame
from fortress.engine.inputs import MOST_TICKS
from fortress.model.fortress import Rules

_DEFAULT_TICKS = 100
_SPARE_REPLAY_TICKS = 10_000  # for those of a replay's ticks that take no key
_LONG_RUN = 2000  # ticks


def run(
    file: Annotated[str, typer.Argument(help="A fortress file; - is stdin.")],
    seed: Annotated[str | None, typer.Option(help="Any text. Default: the file's.")] = None,
    ticks: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=MOST_TICKS,
            metavar="N",
            help=f"Stop after N ticks. Default: {_DEFAULT_TICKS}, or enough to use up --inputs.",
        ),
    ] = None,
    rules: Annotated[Rules | None, typer.Option(help="Default: the file's.")] = None,
    inputs: Annotated[
        str | None,
        typer.Option(metavar="KEYS", help="The player's keys: U D L R X . Default: autopilot."),
    ] = None,
    level: LevelNumber = 1,
    starts: Starts = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a line of JSON per frame.")
    ] = False,
) -> None:
    """Run a fortress, and print its map and log."""
    world = load_runnable(file, rules)
    chosen = choose_run(world, seed, inputs, level, starts)
    if ticks is None:
        ticks = _DEFAULT_TICKS if chosen.keys is None else len(chosen.keys) + _SPARE_REPLAY_TICKS
    announce_compiling()
    try:
        frames = fortress.run(
            world,
            chosen.seed,
            ticks,
            rules=rules,
            inputs=chosen.keys,
            level=level,
            numbers=dict(chosen.starts),
        )
    except ValueError as fault:
        raise CommandError(f"error: {fault}") from fault
    frames = _with_progress(frames, ticks)
    if not as_json:
        _print(transcribe(world, chosen, frames))
        return
    if seed is None and chosen.seed != world.seed:
        print(f"seed: {chosen.seed}", file=sys.stderr)
    _print(json.dumps(frame, default=vars, ensure_ascii=False) for frame in frames)


def _with_progress(frames: Iterator[Frame], ticks: int) -> Iterator[Frame]:
    # Where the output goes to the terminal too, it is its own sign of progress.
    hidden = ticks < _LONG_RUN or sys.stdout.isatty() or not sys.stderr.isatty()
    with typer.progressbar(
        frames, length=ticks + 1, hidden=hidden, file=sys.stderr, update_min_steps=100
    ) as tracked:
        yield from tracked


def _print(lines: Iterable[str]) -> None:
    sys.stdout.writelines(f"{line}\n" for line in lines)
