"""The bundled fortresses: the text files in this folder."""

from functools import cache
from pathlib import Path

from fortress.model.fortress import Fortress
from fortress.text import load

FOLDER = Path(__file__).parent

_load_once = cache(load)


def shelves() -> dict[str, list[str]]:
    """The stems on each shelf of the gallery, by its title. In order.list a title ends in ":"."""
    found: dict[str, list[str]] = {}
    for block in (FOLDER / "order.list").read_text(encoding="utf-8").strip().split("\n\n"):
        title, stems = block.split(":")
        found[title] = stems.split()
    return found


def load_examples() -> dict[str, Fortress]:
    """Each by its file's stem, in the order of order.list, which is the gallery's."""
    stems = [stem for shelf in shelves().values() for stem in shelf]
    return {stem: _load_once(FOLDER / f"{stem}.txt") for stem in stems}


def example(name: str) -> Fortress:
    """One of the bundled fortresses.

    Args:
        name: Its title, such as "Guard Dog", or its file's name, such as "guard-dog".

    Returns:
        The fortress.

    Raises:
        ValueError: No example has the name. The message lists those that there are.
    """
    examples = load_examples()
    for stem, world in examples.items():
        if name.strip().lower() in (stem, stem.replace("-", " "), world.name.lower()):
            return world
    raise ValueError(f"no example has that name: use one of {', '.join(examples)}")
