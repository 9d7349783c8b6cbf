import re
from pathlib import Path
from typing import Annotated

import typer

from fortress.cli.console import STANDARD_INPUT, CommandError, opened
from fortress.model.characters import on_one_line, printable, quote
from fortress.text import dumps, sokoban

_MOST_MEBIBYTES = 16
_SPAN = re.compile(r"\s*([1-9][0-9]{0,5})\s*(?:-\s*([1-9][0-9]{0,5})\s*)?")


def convert(
    file: Annotated[str, typer.Argument(help="An .xsb, .sok or .txt file; - is stdin.")],
    levels: Annotated[
        str | None,
        typer.Option(metavar="LIST", help="Take only these, such as 1-20,25. Default: all."),
    ] = None,
) -> None:
    """Print a fortress with a level for each of a Sokoban collection's."""
    chosen = None if levels is None else [_read_span(span) for span in levels.split(",")]
    is_piped = file == STANDARD_INPUT
    shown = "<stdin>" if is_piped else printable(file)
    name = "Sokoban" if is_piped else on_one_line(printable(Path(file).stem))
    try:
        world = sokoban.convert(_read_text(file, shown), name, chosen)
    except sokoban.SokobanError as error:
        lines = [f"{shown}:{fault.line}: error: {fault.message}" for fault in error.faults]
        if error.faults[0].message.startswith("level"):
            lines.append("To convert only some of the levels, list them, as in --levels 1-20,25.")
        raise CommandError("\n".join(lines)) from error
    print(dumps(world), end="")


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
