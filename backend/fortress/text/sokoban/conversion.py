"""Makes a game of a collection."""

from bisect import bisect_right
from dataclasses import replace
from typing import NamedTuple

from fortress.model.characters import quote
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Level
from fortress.model.phrases import GoalTerm
from fortress.model.rules import Node
from fortress.model.vocabulary import LIMITS
from fortress.text.sokoban.captions import Caption, captions_of
from fortress.text.sokoban.maps import CRATE, KEEPER, TARGET, MapError, level_of
from fortress.text.sokoban.outline import outline_of
from fortress.text.writer import dumps

_GAME = Fortress(
    seed="1",  # a fixed one gives it leaderboards
    inactive_limit=LIMITS.inactive_limit,
    win=(GoalTerm("all", CRATE, on=TARGET),),
    entities=(
        Entity(KEEPER, (Node("play_push", CRATE),), name="Keeper", colour="red"),
        Entity(CRATE, (Node("idle"),), name="Crate", solid=True, colour="tan"),
        Entity(TARGET, (Node("idle"),), name="Target", colour="green"),
    ),
)


class Fault(NamedTuple):
    line: int
    message: str


class SokobanError(ValueError):
    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


def convert(text: str, name: str = "", chosen: list[range] | None = None) -> Fortress:
    """A fortress with a level for each of the collection's. Raises SokobanError.

    `name` serves if the collection gives none. `chosen` holds the levels to take, from 1.
    """
    outline = outline_of(text.removeprefix("\ufeff"))
    count = len(outline.drawings)
    if count == 0:
        raise SokobanError(Fault(1, "there is no Sokoban map here: one is drawn with # @ $ and ."))
    if chosen and (last := max(span[-1] for span in chosen)) > count:
        raise SokobanError(Fault(1, f"there is no level {last}: the last is level {count}"))
    heading, *captions = captions_of(outline.gaps)
    numbers = [number for span in chosen or [range(1, count + 1)] for number in span]

    def fault(number: int, cause: str, line: int = 0) -> Fault:
        title = captions[number - 1].title
        level = f"level {number}, {quote(title)}" if title else f"level {number}"
        return Fault(line or outline.drawings[number - 1].first_line, f"{level}: {cause}")

    if len(numbers) > LIMITS.levels:
        cause = f"a fortress holds {LIMITS.levels} levels, and these are {len(numbers):,}"
        raise SokobanError(fault(numbers[LIMITS.levels], cause))
    levels, faults = [], []
    for number in numbers:
        try:
            levels.append(_captioned(level_of(outline.drawings[number - 1]), captions[number - 1]))
        except MapError as error:
            faults.append(fault(number, str(error), error.line))
    if faults:
        raise SokobanError(*faults)
    game = replace(
        _GAME,
        name=_cut(heading.title or name, LIMITS.name),
        notes=_cut(heading.notes, LIMITS.notes),
    )
    if (fitting := _fitting(game, levels)) < len(levels):
        raise SokobanError(
            fault(numbers[fitting], "with it, the file would pass the limit of 1 MiB")
        )
    return game.with_levels(levels)


def _captioned(level: Level, caption: Caption) -> Level:
    name, notes = _cut(caption.title, LIMITS.name), _cut(caption.notes, LIMITS.notes)
    return replace(level, name=name, notes=notes)


def _cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def _fitting(game: Fortress, levels: list[Level]) -> int:
    """How many of the levels a file has room for."""

    def size(count: int) -> int:
        return len(dumps(game.with_levels(levels[:count])).encode())

    if size(len(levels)) <= LIMITS.text_bytes:
        return len(levels)
    return bisect_right(range(1, len(levels)), LIMITS.text_bytes, key=size)
