"""The `fortress` command. Each subcommand imports its heavy parts only when it runs."""

import io
import sys

import typer

from fortress.cli import (
    admin,
    check,
    convert,
    evolve,
    export,
    lab,
    random,
    run,
    serve,
    solve,
    sweep,
    teach,
    watch,
)
from fortress.cli.console import CommandError
from fortress.extras import MissingExtraError

app = typer.Typer(
    name="fortress",
    help="Design, play, share and remix tiny grid worlds of finite-state machines.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(check.check)
app.command(context_settings={"allow_extra_args": True})(convert.convert)
app.command()(run.run)
app.command()(solve.solve)
app.command()(teach.teach)
app.command()(watch.watch)
app.command()(random.random)
app.command()(sweep.sweep)
app.command()(evolve.evolve)
app.command()(lab.lab)
app.command()(export.export)
app.add_typer(admin.app, name="admin")


def main() -> None:
    # Glyphs can be any character, and files are UTF-8 whatever the locale.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except CommandError as failure:
        sys.exit(str(failure))
    except MissingExtraError as failure:
        sys.exit(f"error: {failure}")
