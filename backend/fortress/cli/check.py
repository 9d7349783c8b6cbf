import sys
from typing import Annotated

import typer

from fortress.cli.console import CommandError, format_diagnostics, read_file


def check(
    files: Annotated[list[str], typer.Argument(help="Fortress or entity files; - is stdin.")],
) -> None:
    """Print each file's errors, warnings and notes. Exits 1 if there is an error."""
    if failed := sum(not _is_valid(name) for name in files):
        raise CommandError(f"{failed} of {len(files)} failed the check")
    if sys.stderr.isatty():
        print("No errors.", file=sys.stderr)


def _is_valid(name: str) -> bool:
    try:
        reading = read_file(name)
    except CommandError as failure:
        print(failure, file=sys.stderr)
        return False
    if reading.diagnostics:
        print(format_diagnostics(name, reading.diagnostics))
    return reading.fortress is not None
