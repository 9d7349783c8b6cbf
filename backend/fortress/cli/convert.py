import re
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from fortress.cli.console import STANDARD_INPUT, CommandError, opened
from fortress.model.characters import on_one_line, printable, quote
from fortress.model.prose.sentences import counted
from fortress.text import dumps, sokoban
from fortress.text.sokoban.outline import frames_in

_MOST_MEBIBYTES = 16
_SPAN = re.compile(r"\s*([1-9][0-9]{0,5})\s*(?:-\s*([1-9][0-9]{0,5})\s*)?")


def convert(
    context: typer.Context,
    file: Annotated[str, typer.Argument(help="An .xsb, .sok or .txt file; - is stdin.")],
    levels: Annotated[
        str | None,
        typer.Option(metavar="LIST", help="Take only these, such as 1-20,25. Default: all."),
    ] = None,
) -> None:
    """Print a fortress with a level for each of a Sokoban collection's.

    To save it: fortress convert levels.sok > game.txt
    """
    if context.args:
        example = f"fortress convert {shlex.quote(file)} > game.txt"
        raise CommandError(
            printable(f"error: convert reads one file and prints the result. To save it: {example}")
        )
    chosen = None if levels is None else [_read_span(span) for span in levels.split(",")]
    is_piped = file == STANDARD_INPUT
    shown = "<stdin>" if is_piped else printable(file)
    name = "Sokoban" if is_piped else on_one_line(printable(Path(file).stem))
    text = _read_text(file, shown)
    try:
        world = sokoban.convert(text, name, chosen)
    except sokoban.SokobanError as error:
        lines = [f"{shown}:{fault.line}: error: {fault.message}" for fault in error.faults]
        if error.faults[0].message.startswith("level"):
            lines.append("To convert only some of the levels, list them, as in --levels 1-20,25.")
        raise CommandError("\n".join(lines)) from error
    print(dumps(world), end="")
    if frames := frames_in(text):
        more = f" (and {len(frames) - 1:,} more like it)" if frames[1:] else ""
        message = f"this frame is read as text: if it is a level, draw it with # @ $ and .{more}"
        print(f"{shown}:{frames[0]}: note: {message}", file=sys.stderr)
    print(f"Converted {counted(world.level_count, 'level')}.", file=sys.stderr)


def _read_text(file: str, shown: str) -> str:
    most_bytes = _MOST_MEBIBYTES * 2**20
    with opened(file) as stream:
        data = stream.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise CommandError(f"{shown}: error: the limit for a collection is {_MOST_MEBIBYTES} MiB")
    try:
        return data.decode()
    except UnicodeDecodeError as fault:
        line = data.count(b"\n", 0, fault.start) + 1
        message = "this is not UTF-8 text: save the file with the UTF-8 encoding"
        raise CommandError(f"{shown}:{line}: error: {message}") from fault


def _read_span(span: str) -> range:
    ends = _SPAN.fullmatch(span)
    numbers = range(int(ends[1]), int(ends[2] or ends[1]) + 1) if ends else range(0)
    if not numbers:
        raise CommandError(f"error: --levels takes a list such as 1-20,25, not {quote(span)}")
    return numbers
