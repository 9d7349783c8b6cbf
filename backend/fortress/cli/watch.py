import os
import re
import sys
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import fortress
from fortress.cli.configuration import ConfigFile, load_config, random_fortress
from fortress.cli.console import STANDARD_INPUT, CommandError, announce_compiling, load_runnable
from fortress.cli.starts import LevelNumber, Starts, choose_run
from fortress.cli.transcript import transcribe
from fortress.engine.inputs import Run
from fortress.extras import require_research
from fortress.model.characters import printable
from fortress.time_limits import OutOfTimeError

if TYPE_CHECKING:
    from fortress.cli.terminal.viewer import Viewer


def watch(
    file: Annotated[str | None, typer.Argument(help="Default: a random fortress.")] = None,
    config: ConfigFile = None,
    seed: Annotated[str | None, typer.Option(help="Any text. Default: the file's.")] = None,
    level: LevelNumber = 1,
    starts: Starts = None,
) -> None:
    """Play a fortress in the terminal, beside its log and each instance's machine."""
    require_research("textual")
    settings = load_config(config)
    world = load_runnable(file) if file else random_fortress(settings, seed)
    chosen = choose_run(world, seed, None, level, starts)
    if STANDARD_INPUT in (file, config) and not sys.stdin.isatty():
        _take_keys_from_the_terminal()
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise CommandError("error: this needs a terminal; fortress run prints a run instead")
    announce_compiling()
    from fortress.cli.terminal.viewer import TOO_SLOW, Viewer

    given_seed = (seed or settings.chosen_seed or None) if file else None
    try:
        viewer = Viewer(world, given_seed, settings, level, dict(chosen.starts))
    except OutOfTimeError as failure:
        raise CommandError(
            f"error: {TOO_SLOW}, so it could not start. fortress run has no limit."
        ) from failure
    viewer.run()
    if path := save_log(viewer):
        print(printable(f"The log is in {path}"))


def save_log(viewer: "Viewer") -> Path | None:
    """The run is played again for it, so that watching holds no more than the keys."""
    config = viewer.config
    world = viewer.world
    simulation = viewer.simulation
    if not config.save_log or simulation.frame.tick < config.min_log:
        return None
    path = Path(config.log_file.replace("<SEED>", re.sub(r"\W", "_", simulation.seed)))
    run = Run.of(world, simulation.seed, "".join(viewer.keys), viewer.level, viewer.starts)
    frames = fortress.run(
        world,
        run.seed,
        simulation.frame.tick,
        inputs=run.keys,
        level=run.level,
        numbers=viewer.starts,
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path = _unused(path)
        with path.open("x", encoding="utf-8") as log:
            log.writelines(f"{line}\n" for line in transcribe(world, run, frames))
            log.write(f"\n{fortress.dumps(world)}")
    except (OSError, ValueError) as failure:
        raise CommandError(
            printable(f"error: the log could not be written: {failure}")
        ) from failure
    return path


def _unused(path: Path) -> Path:
    """An earlier log of the same seed may be of other keys, or of another fortress."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(one for one in chain([path], numbered) if not one.exists())


def _take_keys_from_the_terminal() -> None:
    """Standard input has brought a file."""
    if not sys.stdout.isatty():
        return
    try:
        # Elsewhere a terminal is one device, so the one that is drawn on has the keys.
        terminal = os.open("CONIN$", os.O_RDWR) if sys.platform == "win32" else sys.stdout.fileno()
        os.read(terminal, 0)  # fails if it was opened only for writing
        os.dup2(terminal, sys.stdin.fileno())
    except OSError as failure:
        raise CommandError(
            "error: the terminal's keys cannot be read: give a file's name in place of -"
        ) from failure
