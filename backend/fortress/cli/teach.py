import sys
from typing import Annotated

import typer

import fortress
from fortress.cli.console import CommandError, announce_compiling, load_runnable, progress_bar
from fortress.model.characters import printable, quote, tidy_glyph


def teach(
    file: Annotated[str, typer.Argument(help="A fortress file; - is stdin.")],
    entity: Annotated[str, typer.Option(metavar="GLYPH", help="The entity that was played.")],
    replay: Annotated[
        list[str], typer.Option(metavar="SEED:KEYS", help="A run that was played. Repeatable.")
    ],
    more: Annotated[
        list[str] | None, typer.Argument(metavar="[SEED:KEYS]...", help="More replays.")
    ] = None,
    seed: Annotated[str, typer.Option(help="The search's seed.")] = "0",
) -> None:
    """Print the fortress with an entity's keys replaced by what its replays teach."""
    world = load_runnable(file)
    replays = [_read(one) for one in [*replay, *(more or ())]]
    announce_compiling()
    try:
        with progress_bar() as show:
            lesson = fortress.teach(world, tidy_glyph(entity), replays, seed, on_progress=show)
    except ValueError as fault:
        raise CommandError(f"error: {printable(str(fault))}") from fault
    match = (
        f"It heads the way you did {lesson.agreement:.0%} of the time; the best single action,"
        f" {lesson.single_action}, does {lesson.single_agreement:.0%}."
    )
    print(*map(printable, [*lesson.sentences, match, lesson.message]), sep="\n", file=sys.stderr)
    print(fortress.dumps(lesson.fortress), end="")


def _read(replay: str) -> tuple[str, str]:
    seed, colon, keys = replay.rpartition(":")
    if not colon:
        raise CommandError(f"error: a replay is SEED:KEYS, such as 7:RRDL, not {quote(replay)}")
    return seed, keys
