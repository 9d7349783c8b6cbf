import sys
from typing import Annotated

import typer

from fortress.cli.console import CommandError, announce_compiling, load_runnable, progress_bar
from fortress.cli.starts import LevelNumber, Starts, choose_run
from fortress.model.characters import printable
from fortress.render.readouts import title_of
from fortress.search.solver.solution import DEFAULT_STATES, MOST_STATES


def solve(
    file: Annotated[str, typer.Argument(help="A fortress file; - is stdin.")],
    seed: Annotated[str | None, typer.Option(help="Any text. Default: the file's.")] = None,
    inputs: Annotated[
        str, typer.Option(metavar="KEYS", help="Play these first, and search from there.")
    ] = "",
    states: Annotated[
        int, typer.Option(min=1, max=MOST_STATES, metavar="N", help="Give up after N states.")
    ] = DEFAULT_STATES,
    level: LevelNumber = 1,
    starts: Starts = None,
) -> None:
    """Print the fewest keys that win a game, or say why there are none."""
    world = load_runnable(file)
    run = choose_run(world, seed, inputs, level, starts)
    if world.more_levels:
        print(f"{title_of(world, level)}. Choose another with --level.", file=sys.stderr)
    announce_compiling()
    from fortress.search.solver.solver import Solver

    try:
        solver = Solver(world, run, states, seed_was_given=seed is not None)
    except ValueError as fault:
        raise CommandError(f"error: {fault}") from fault
    with progress_bar() as show:
        while (solution := solver.work()) is None:
            show(solver.states / states)
    if solution.keys is None:
        raise CommandError(printable(solution.message))
    print(printable(solution.message), file=sys.stderr)
    print(solution.keys)
