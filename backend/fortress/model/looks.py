"""Sprites, and the colours of a fortress's own palette. None of them changes a run."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from fortress.model.characters import FLOOR, WALL
from fortress.model.immutable import OMITTED_IF_EMPTY, Immutable, optional
from fortress.model.lines import Comment
from fortress.model.vocabulary import BOARD, LIMITS, PALETTE

WithFacing = Literal["stays", "mirrors", "turns"]
WITH_FACING: tuple[WithFacing, ...] = get_args(WithFacing)
# The fields of a fortress that hold the ground's sprites, by the sign that a file gives each.
GROUND_SPRITES = {WALL: "wall_sprite", FLOOR: "floor_sprite"}
# All that a palette may change.
USUAL_COLOURS = PALETTE | {"wall": BOARD.wall, "floor": BOARD.floor}


@dataclass(frozen=True, slots=True)
class Sprite(Immutable):
    """A picture of eight by eight pixels.

    Attributes:
        colours: One to four names from the palette.
        rows: Eight rows of eight pixels, each "." for clear or the number of a colour, from 1.
        second_rows: Those of a second frame, if it has one. The frames alternate by tick.
        with_facing: Whether it "stays" as drawn, "mirrors" when its instance faces left, or
            "turns" with it. It is drawn facing right.
    """

    colours: tuple[str, ...]
    rows: tuple[str, ...]
    second_rows: tuple[str, ...] = optional(())
    with_facing: str = optional("stays")

    def __post_init__(self) -> None:
        self._settle_tuples("colours", "rows", "second_rows")

    @property
    def version(self) -> int:
        """The lowest of the format that can hold it."""
        return 2 if self.second_rows or self.with_facing != "stays" else 1


@dataclass(frozen=True, slots=True)
class Colour(Immutable):
    """What a colour's name, or "wall" or "floor", stands for in one fortress, as "#rrggbb"."""

    name: str
    value: str
    comment: Comment | None = field(default=None, metadata=OMITTED_IF_EMPTY)

    def __post_init__(self) -> None:
        self._settle("value", self.value.lower())

    def __str__(self) -> str:
        return f"{self.name}: {self.value}"


def sprite_lines(name: str) -> list[str]:
    """The names of a sprite's lines in a file: its first, and then its rows."""
    return [name, *(f"{name}/{y}" for y in range(LIMITS.sprite_side))]
