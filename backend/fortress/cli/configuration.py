"""What the commands that take the authors' configuration share."""

from typing import TYPE_CHECKING, Annotated

import typer

from fortress.cli.console import CommandError, opened
from fortress.engine.inputs import resolve_seed
from fortress.model.characters import first_control, printable
from fortress.model.fortress import Fortress
from fortress.model.vocabulary import LIMITS

if TYPE_CHECKING:
    from fortress.search.config import Config

ConfigFile = Annotated[
    str | None, typer.Option("--config", metavar="YAML", help="Default: the first paper's set-up.")
]
SeedText = Annotated[
    str | None, typer.Option("--seed", help="Any text. Default: the configuration's.")
]


def load_config(file: str | None) -> "Config":
    from fortress.search.config import Config, read_config

    if file is None:
        return Config()
    with opened(file) as stream:
        source = stream.read(LIMITS.text_bytes + 1)
    try:
        return read_config(source)
    except ValueError as fault:
        raise CommandError(f"{printable(file)}: error: {fault}") from fault


def choose_seed(config: "Config", seed: str | None) -> str:
    """One that a fortress file can record."""
    chosen = Fortress(seed=resolve_seed(config.chosen_seed if seed is None else seed)).seed
    if len(chosen) > LIMITS.seed or first_control(chosen):
        raise CommandError(f"error: a seed is one line of at most {LIMITS.seed} characters")
    return chosen


def random_fortress(config: "Config", seed: str | None) -> Fortress:
    from fortress.search.evolution.drawing import generator, small_genome
    from fortress.search.evolution.space import Space

    chosen = choose_seed(config, seed)
    space = Space(config, once_per_target=False)
    return space.fortress(small_genome(space, generator(chosen)), "A random fortress", chosen)
