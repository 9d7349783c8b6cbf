from fortress.cli.configuration import ConfigFile, SeedText, load_config, random_fortress
from fortress.text import dumps


def random(config: ConfigFile = None, seed: SeedText = None) -> None:
    """Print a random fortress. Its seed gives the same one again."""
    print(dumps(random_fortress(load_config(config), seed)), end="")
