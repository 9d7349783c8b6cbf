"""Reads library/, which has a file for each kind.

An entry is a line such as "Fox: orange white black mirrors", a line of tags, and eight rows.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from fortress.model.looks import Sprite

FOLDER = Path(__file__).parent / "library"
Kind = Literal[
    "animals",
    "people",
    "monsters",
    "plants",
    "food",
    "items",
    "vehicles",
    "machines",
    "terrain",
    "effects",
]
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass(frozen=True)
class Drawing:
    name: str
    kind: Kind
    tags: tuple[str, ...]  # other names for it, and things for which it can stand
    sprite: Sprite


@cache
def library() -> tuple[Drawing, ...]:
    return tuple(drawing for kind in KINDS for drawing in drawings_of(kind))


def drawings_of(kind: Kind) -> list[Drawing]:
    text = (FOLDER / f"{kind}.txt").read_text(encoding="utf-8")
    return [_read(entry, kind) for entry in text.strip().split("\n\n")]


def _read(entry: str, kind: Kind) -> Drawing:
    head, tags, *rows = entry.splitlines()
    name, words = head.split(": ")
    colours = words.removesuffix(" mirrors")
    facing = "stays" if colours == words else "mirrors"
    sprite = Sprite(tuple(colours.split()), tuple(rows), with_facing=facing)
    return Drawing(name, kind, tuple(tags.split(", ")), sprite)
