import re
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fortress.cli.console import CommandError, Scheduler, Threads, announce_compiling, load_runnable
from fortress.cli.starts import LevelNumber
from fortress.experiments.plans import Plan
from fortress.extras import require_research
from fortress.model.characters import printable, quote
from fortress.model.prose.sentences import counted
from fortress.text.signs import DASH, narrow

if TYPE_CHECKING:
    import pandas as pd

_WHOLE = r"\s*([-+]?[0-9]{1,20})\s*"
_VALUES = re.compile(rf"{_WHOLE}(?:(?::|to){_WHOLE}(?:(?::|by){_WHOLE})?)?")
_PLOTTED_MEASURES = 12
_PLOTTED_COMBINATIONS = 100_000


def sweep(
    file: Annotated[str, typer.Argument(help="A fortress file; - is stdin.")],
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=VALUES",
            help="A world number's values, as 10,20,30 or FIRST:LAST:STEP. Repeatable.",
        ),
    ] = None,
    seeds: Annotated[int, typer.Option(min=1, metavar="N", help="Use seeds 0 to N-1.")] = 30,
    ticks: Annotated[int, typer.Option(metavar="N", help="The most ticks in a run.")] = 100,
    measure: Annotated[
        list[str] | None,
        typer.Option(
            help='Such as "count s" or "mean energy of s". Repeatable.'
            " Default: each count, and each world number that is not varied.",
        ),
    ] = None,
    every: Annotated[
        str, typer.Option(metavar="N", help="Ticks between rows, or last for only the last.")
    ] = "1",
    level: LevelNumber = 1,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A .csv or .parquet file. Default: stdout.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A .png, .svg or .pdf file.")
    ] = None,
    threads: Threads = None,
    scheduler: Scheduler = None,
) -> None:
    """Run a fortress over its numbers' values and many seeds, and write a table of measures."""
    world = load_runnable(file)
    try:
        varied = _read_variations(vary or ())
        plan = Plan.of(world, varied, range(seeds), ticks, measure, _read_every(every), level)
        _check_file("--out", out, ".csv", ".parquet")
        _check_file("--plot", plot, ".png", ".svg", ".pdf")
        if plot:
            _check_plottable(plan)
        require_research("pandas", "pyarrow", "tqdm", *["matplotlib"] * bool(plot))
        announce_compiling()
        _run(plan, out, plot, threads, scheduler)
    except BrokenPipeError:
        raise  # which Typer ends quietly
    except (OSError, ValueError) as failure:
        raise CommandError(printable(f"error: {failure}")) from failure


def _run(
    plan: Plan, out: Path | None, plot: Path | None, threads: int | None, scheduler: str | None
) -> None:
    from fortress.experiments.running import open_pool, run_plan
    from fortress.experiments.summaries import Summary
    from fortress.experiments.tables import table_of

    summary = Summary(plan) if plot else None
    is_printed = not (out or (plot and sys.stdout.isatty()))
    rows = 0

    def tables() -> Iterator["pd.DataFrame"]:
        nonlocal rows
        # Where the rows go to the terminal too, they are their own sign of progress.
        for share in run_plan(plan, pool, False if is_printed and sys.stdout.isatty() else None):
            if summary:
                summary.add(share)
            rows += len(share.rows.ticks)
            yield table_of(plan, share)

    with open_pool(threads, scheduler) as pool:
        if out or is_printed:
            _write(tables(), out)
        else:
            deque(tables(), maxlen=0)  # for the plot alone
    if out:
        wrote = f"Wrote {counted(rows, 'row')} of {counted(plan.runs, 'run')} to {out}"
        print(printable(wrote), file=sys.stderr)
    if plot and summary:
        from fortress.experiments.plots import plot_sweep

        plot_sweep(plot, summary)


def _write(tables: Iterable["pd.DataFrame"], out: Path | None) -> None:
    """A file of that name is replaced only by a whole table."""
    from fortress.experiments.files import write_csv, write_parquet

    if out is None:
        write_csv(tables, sys.stdout.buffer, marked=False)
        return
    partial = out.with_suffix(f".partial{out.suffix}")
    try:
        with partial.open("wb") as file:
            if out.suffix.lower() == ".csv":
                write_csv(tables, file, marked=True)
            else:
                write_parquet(tables, file)
    except KeyboardInterrupt:
        raise CommandError(printable(f"Stopped. What was written is in {partial}")) from None
    partial.replace(out)


def _read_variations(options: Iterable[str]) -> dict[str, Sequence[int]]:
    varied: dict[str, Sequence[int]] = {}
    for option in options:
        name, _, text = re.sub(DASH, "-", narrow(option)).partition("=")
        if name in varied:
            raise ValueError(f"{name} is varied twice")
        varied[name] = _read_values(text, option)
    return varied


def _read_values(text: str, option: str) -> Sequence[int]:
    found = [_VALUES.fullmatch(part) for part in text.rstrip(", ").split(",")]
    if len(found) == 1 and found[0] and found[0][2]:
        first, last, step = int(found[0][1]), int(found[0][2]), abs(int(found[0][3] or 1))
        if step:
            return range(first, last + 1, step) if first <= last else range(first, last - 1, -step)
    elif all(one and not one[2] for one in found):
        return [int(one[1]) for one in found if one]
    raise ValueError(
        "--vary takes a name and whole numbers, as in gain=10,20,30 or gain=1:9:2,"
        f" and not {quote(option)}"
    )


def _read_every(text: str) -> int | None:
    if text.strip().lower() in ("last", "none"):
        return None
    if not re.fullmatch(_WHOLE, text):
        raise ValueError(f"--every takes a whole number, or last, and not {quote(text)}")
    return int(text)


def _check_file(option: str, path: Path | None, *suffixes: str) -> None:
    if path and path.suffix.lower() not in suffixes:
        raise ValueError(f"{option} takes a name that ends in {' or '.join(suffixes)}")
    if path and not path.parent.is_dir():
        raise ValueError(f"{option} needs the folder {path.parent}, which does not exist")
    if path and path.is_dir():
        raise ValueError(f"{option} takes a file, and {path} is a folder")


def _check_plottable(plan: Plan) -> None:
    if len(plan.vary) > 2 or plan.runs > _PLOTTED_COMBINATIONS * len(plan.seeds):
        raise ValueError(
            f"--plot shows at most two varied numbers, and {_PLOTTED_COMBINATIONS:,} combinations"
        )
    if not 1 <= len(plan.measures) <= _PLOTTED_MEASURES:
        raise ValueError(f"--plot shows 1 to {_PLOTTED_MEASURES} measures: choose with --measure")
    if not plan.vary and plan.rows_in_a_run == 1:
        raise ValueError("--plot needs --vary, or more than one row for each run")
