"""Makes a game of a collection."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from fortress.model.characters import quote
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Level
from fortress.model.phrases import GoalTerm
from fortress.model.rules import Node
from fortress.model.vocabulary import LIMITS
from fortress.text.sokoban.captions import Caption, captions_of, name_at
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
_TOO_LONG = "with it, the file would pass the limit of 1 MiB"


class Fault(NamedTuple):
    line: int
    message: str


class Conversion(NamedTuple):
    fortress: Fortress
    left_out: int  # levels
    faults: list[Fault]


class SokobanError(ValueError):
    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


def convert(text: str, name: str = "", chosen: list[range] | None = None) -> Fortress:
    """A fortress with a level for each of the collection's. Raises SokobanError.

    `name` serves if the collection gives none. `chosen` holds the levels to take, from 1.
    """
    collection = _Collection(text, name)
    count = collection.count
    if chosen and (last := max(span[-1] for span in chosen)) > count:
        raise SokobanError(Fault(1, f"there is no level {last}: the last is level {count}"))
    numbers = [number for span in chosen or [range(1, count + 1)] for number in span]
    if len(numbers) > LIMITS.levels:
        cause = f"a fortress holds {LIMITS.levels} levels, and these are {len(numbers):,}"
        raise SokobanError(collection.fault(numbers[LIMITS.levels], cause))
    read = [collection.read(number) for number in numbers]
    if faults := [one for one in read if isinstance(one, Fault)]:
        raise SokobanError(*faults)
    levels = _in_order(one for one in read if isinstance(one, Level))
    if (fitting := _fitting(collection.game, levels)) < len(levels):
        raise SokobanError(collection.fault(numbers[fitting], _TOO_LONG))
    return collection.game.with_levels(levels)


def convert_usable(text: str, name: str = "") -> Conversion:
    """As `convert`, but it passes over faulty levels, and stops when the fortress is full.

    Raises SokobanError if that leaves none.
    """
    collection = _Collection(text, name)
    levels: dict[int, Level] = {}
    faults = []
    for number in range(1, collection.count + 1):
        if len(levels) == LIMITS.levels:
            faults.append(collection.fault(number, f"a fortress holds {LIMITS.levels} levels"))
            break
        if isinstance(read := collection.read(number), Fault):
            faults.append(read)
        else:
            levels[number] = read
    if not levels:
        raise SokobanError(*faults)
    usable = _in_order(levels.values())
    if (fitting := _fitting(collection.game, usable)) < len(usable):
        faults.append(collection.fault(list(levels)[fitting], _TOO_LONG))
    fortress = collection.game.with_levels(usable[:fitting])
    return Conversion(fortress, collection.count - fitting, sorted(faults))


class _Collection:
    def __init__(self, text: str, name: str) -> None:
        outline = outline_of(text.removeprefix("\ufeff"))
        self.count = len(outline.drawings)
        if self.count == 0:
            cause = "there is no Sokoban map here: one is drawn with # @ $ and ."
            raise SokobanError(Fault(1, cause))
        self._drawings = outline.drawings
        heading, *self._captions = captions_of(outline.gaps)
        self.game = replace(
            _GAME,
            name=_cut(heading.title or name, LIMITS.name),
            notes=_cut(heading.notes, LIMITS.notes),
        )

    def read(self, number: int) -> Level | Fault:
        try:
            return _captioned(level_of(self._drawings[number - 1]), self._captions[number - 1])
        except MapError as error:
            return self.fault(number, str(error), error.line)

    def fault(self, number: int, cause: str, line: int = 0) -> Fault:
        title = self._captions[number - 1].title
        level = f"level {number}, {quote(title)}" if title else f"level {number}"
        return Fault(line or self._drawings[number - 1].first_line, f"{level}: {cause}")


def _captioned(level: Level, caption: Caption) -> Level:
    name, notes = _cut(caption.title, LIMITS.name), _cut(caption.notes, LIMITS.notes)
    return replace(level, name=name, notes=notes)


def _in_order(levels: Iterable[Level]) -> list[Level]:
    return [
        replace(level, name=_cut(name_at(place, level.name), LIMITS.name))
        for place, level in enumerate(levels, start=1)
    ]


def _cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def _fitting(game: Fortress, levels: list[Level]) -> int:
    """How many of the levels a file has room for."""

    def size(count: int) -> int:
        return len(dumps(game.with_levels(levels[:count])).encode())

    if size(len(levels)) <= LIMITS.text_bytes:
        return len(levels)
    return bisect_right(range(1, len(levels)), LIMITS.text_bytes, key=size)
