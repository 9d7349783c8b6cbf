"""What a sweep is to run and record. It needs no engine, so a mistake is reported at once."""

import math
import operator
from collections.abc import Iterable, Mapping, Sequence, Sized
from dataclasses import dataclass
from itertools import islice
from typing import Any, Self, SupportsIndex, TypeVar

from fortress.engine.inputs import Seed, check_start, resolve_seed
from fortress.model.characters import quote
from fortress.model.checks.validation import require_runnable
from fortress.model.fortress import Fortress
from fortress.model.measures import Measure, rows_in_a_run
from fortress.text.phrasing.measures import read_measure

Item = TypeVar("Item")
Variations = Mapping[str, Iterable[SupportsIndex]]

MOST_RUNS = 10_000_000
MOST_TICKS = 10_000_000
MOST_MEASURES = 200
MOST_VALUES_IN_A_RUN = 10_000_000
RUN_COLUMNS = "seed", "tick", "status"

_INT64 = range(-(2**63), 2**63)


@dataclass(frozen=True, eq=False)
class Plan:
    """Runs are numbered through the seeds, and then through the last varied number's values."""

    world: Fortress
    vary: Mapping[str, Sequence[int]]  # by the numbers' names
    seeds: Sequence[int] | Sequence[str]
    ticks: int
    every: int | None
    measures: Mapping[str, Measure]  # by their columns' names
    level: int

    @classmethod
    def of(
        cls,
        world: Fortress,
        vary: Variations | None,
        seeds: Iterable[Seed],
        ticks: int,
        measures: Iterable[str] | None,
        every: int | None,
        level: int,
    ) -> Self:
        """Raises ValueError or TypeError, naming whatever does not suit the fortress."""
        require_runnable(world)
        world.level(level)
        varied = _varied(world, vary or {})
        every = None if every is None else _within("every", every, 1)
        plan = cls(
            world,
            varied,
            _seeds(seeds),
            _within("ticks", ticks, 0),
            every,
            _measures(world, measures, varied),
            operator.index(level),
        )
        plan._check_size()
        return plan

    @property
    def shape(self) -> tuple[int, ...]:
        return *map(len, self.vary.values()), len(self.seeds)

    @property
    def runs(self) -> int:
        return math.prod(self.shape)

    @property
    def rows_in_a_run(self) -> int:
        """Unless it ends early."""
        return rows_in_a_run(self.ticks, self.every)

    @property
    def columns(self) -> list[str]:
        return [*_varied_columns(self.vary), *RUN_COLUMNS, *self.measures]

    def _check_size(self) -> None:
        if self.runs > MOST_RUNS:
            sizes = (f"{len(values):,} values of {name}" for name, values in self.vary.items())
            raise ValueError(
                f"{' × '.join(sizes)} × {len(self.seeds):,} seeds is {self.runs:,} runs:"
                f" the limit is {MOST_RUNS:,}"
            )
        if self.rows_in_a_run * len(self.measures) > MOST_VALUES_IN_A_RUN:
            raise ValueError(
                f"{self.rows_in_a_run:,} rows of {len(self.measures)} measures are too many for one"
                f" run: the limit is {MOST_VALUES_IN_A_RUN:,} values, so raise every"
            )


def usual_measures(world: Fortress, varied: Iterable[str] = ()) -> list[str]:
    counts = (f"count {entity.glyph}" for entity in world.entities)
    return [*counts, *(number.name for number in world.numbers if number.name not in varied)]


def _varied(world: Fortress, vary: Variations) -> dict[str, Sequence[int]]:
    if not isinstance(vary, Mapping):
        raise TypeError('vary maps names to values, as in {"regrowth": [10, 20, 30]}')
    varied: dict[str, Sequence[int]] = {}
    for typed, given in vary.items():
        name = world.number(typed).name
        if name in varied:
            raise ValueError(f"{name} is varied twice")
        values = _listed(f"the values of {name}", given)
        if isinstance(values, range):
            for end in values[0], values[-1]:
                _whole(world, name, end)
            varied[name] = values
        else:
            varied[name] = [*dict.fromkeys(_whole(world, name, value) for value in values)]
    return varied


def _whole(world: Fortress, name: str, value: SupportsIndex) -> int:
    """`numpy.linspace` gives whole numbers as floats."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    try:
        return check_start(world, name, value)[1]
    except ValueError as fault:
        raise ValueError(f"{fault}, and not {quote(str(value))}") from None


def _seeds(given: Iterable[Seed]) -> Sequence[int] | Sequence[str]:
    if isinstance(given, SupportsIndex) and not isinstance(given, Sized):
        raise TypeError(f"seeds is a list of seeds: write range({given}), or [{given}]")
    seeds = _listed("seeds", given)
    if isinstance(seeds, range) and seeds[0] in _INT64 and seeds[-1] in _INT64:
        return seeds
    whole = [operator.index(seed) for seed in seeds if not isinstance(seed, str)]
    if len(whole) == len(seeds) and all(seed in _INT64 for seed in whole):
        return whole
    return [resolve_seed(seed) for seed in seeds]


def _measures(
    world: Fortress, given: Iterable[str] | None, varied: Iterable[str]
) -> dict[str, Measure]:
    texts = usual_measures(world, varied) if given is None else _measure_texts(given)
    taken = {*_varied_columns(varied), *RUN_COLUMNS}
    return {column_name(text, taken): read_measure(text, world) for text in texts}


def _measure_texts(given: Iterable[str]) -> Sequence[str]:
    if isinstance(given, Iterable) and not isinstance(given, str | Mapping):
        texts = _listed("measures", given, MOST_MEASURES)
        if all(isinstance(text, str) for text in texts):
            return texts
    raise TypeError('give measures as a list of texts, as in ["count W", "mean energy of W"]')


def _varied_columns(names: Iterable[str]) -> list[str]:
    return [column_name(name, RUN_COLUMNS) for name in names]


def column_name(text: str, taken: Iterable[str]) -> str:
    """In brackets it is the same value, and no other column's name."""
    return column_name(f"({text})", taken) if text in taken else text


def _listed(what: str, given: Iterable[Item], most: int = MOST_RUNS) -> Sequence[Item]:
    """A range stays one, so that it takes no memory."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise TypeError(f"give {what} as a list or a range, and not as one {type(given).__name__}")
    items: Sequence[Any] = (
        given[: most + 1] if isinstance(given, range) else [*islice(given, most + 1)]
    )
    if not 1 <= len(items) <= most:
        raise ValueError(f"{what} must number from 1 to {most:,}")
    return items


def _within(what: str, value: int, least: int) -> int:
    if not isinstance(value, SupportsIndex) or not least <= value <= MOST_TICKS:
        raise ValueError(f"{what} takes a whole number from {least} to {MOST_TICKS:,}")
    return operator.index(value)
