"""The bundled fortresses: the text files in this folder."""

from pathlib import Path

from fortress.model.fortress import Fortress
from fortress.text import load

FOLDER = Path(__file__).parent


def load_examples() -> dict[str, Fortress]:
    """Each by its file's stem, in the order of order.list, which is the gallery's."""
    stems = (FOLDER / "order.list").read_text(encoding="utf-8").split()
    return {stem: load(FOLDER / f"{stem}.txt") for stem in stems}
