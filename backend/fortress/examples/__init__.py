"""The bundled fortresses: the text files here, in games/ (several levels) and in models/."""

from functools import cache
from pathlib import Path

from fortress.model.fortress import Fortress
from fortress.text import parse

FOLDER = Path(__file__).parent

_parse_once = cache(parse)


def shelves() -> dict[str, list[str]]:
    """The stems on each shelf of the gallery, by its title. In order.list a title ends in ":"."""
    found: dict[str, list[str]] = {}
    for block in (FOLDER / "order.list").read_text(encoding="utf-8").strip().split("\n\n"):
        title, stems = block.split(":")
        found[title] = stems.split()
    return found


def example_texts() -> dict[str, str]:
    """Each by its file's stem, in the order of order.list, which is the gallery's."""
    stems = [stem for shelf in shelves().values() for stem in shelf]
    paths = {path.stem: path for path in FOLDER.rglob("*.txt")}
    return {stem: paths[stem].read_text(encoding="utf-8") for stem in stems}


def load_examples() -> dict[str, Fortress]:
    return {stem: _parse_once(text) for stem, text in example_texts().items()}


def example(name: str) -> Fortress:
    """One of the bundled fortresses.

    Args:
        name: Its title, such as "Guard Dog", or its file's name, such as "guard-dog".

    Returns:
        The fortress.

    Raises:
        ValueError: No example has the name. The message lists those that there are.
    """
    wanted, texts = name.strip().lower(), example_texts()
    if text := texts.get(wanted.replace(" ", "-")):
        return _parse_once(text)
    for world in load_examples().values():
        if wanted == world.name.lower():
            return world
    raise ValueError(f"no example has that name: use one of {', '.join(texts)}")
