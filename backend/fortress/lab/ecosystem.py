"""What the lab's two ecosystems share."""

import math
from abc import ABC, abstractmethod
from statistics import fmean
from typing import Any, ClassVar, Generic

import numpy as np

from fortress.compiling.records import Record
from fortress.engine.inputs import initial_stream
from fortress.lab.settings import Setup
from fortress.lab.snapshots import Chart, Snapshot
from fortress.time_limits import check_time

SAMPLE_STEPS = 50
_MOST_POINTS = 200  # on a chart

Row = tuple[float | None, ...]


class Ecosystem(ABC, Generic[Setup, Snapshot]):
    """It can be copied with `copy.deepcopy`. How its steps are divided up never changes a run."""

    # The columns of its history, in the groups that share a chart.
    CHARTS: ClassVar[dict[str, tuple[str, ...]]]

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.step = 0
        self.history: list[Row] = []  # a row after every SAMPLE_STEPS

    def advance_to(self, step: int) -> None:
        while self.step < step:
            check_time()
            steps = min(step - self.step, SAMPLE_STEPS - self.step % SAMPLE_STEPS)
            self._advance(steps)
            self.step += steps
            if self.step % SAMPLE_STEPS == 0:
                self.history.append(self._sample())

    def columns(self) -> list[str]:
        return [name for names in self.CHARTS.values() for name in names]

    def means(self, rows: slice) -> dict[str, float | None]:
        """Of each column, where it was measured."""
        means: dict[str, float | None] = {}
        for place, name in enumerate(self.columns()):
            known = [value for row in self.history[rows] if (value := row[place]) is not None]
            means[name] = round(fmean(known), 2) if known else None
        return means

    def charts(self) -> list[Chart]:
        """Each point is a mean of rows: a power of two, so that points stay as the run grows."""
        rows = 2 ** math.ceil(math.log2(max(len(self.history) / _MOST_POINTS, 1)))
        ends = range(rows, len(self.history) + 1, rows)
        steps = [end * SAMPLE_STEPS for end in ends]
        points = [self.means(slice(end - rows, end)) for end in ends]
        return [
            Chart(title, steps, {name: [point[name] for point in points] for name in names})
            for title, names in self.CHARTS.items()
        ]

    def extra_files(self) -> dict[str, str]:
        """Any files of its own to leave beside the results, by their names."""
        return {}

    @abstractmethod
    def snapshot(self, watch: int | None) -> Snapshot: ...

    @abstractmethod
    def summary(self) -> dict[str, float | None]: ...

    @abstractmethod
    def _advance(self, steps: int) -> None: ...

    @abstractmethod
    def _sample(self) -> Row: ...


def rounded(numbers: Record) -> Any:  # noqa: ANN401  (a number, or lists as deep as the array)
    return np.round(numbers, 2).tolist()


def new_record(dtype: np.dtype[np.void], **fields: object) -> Record:
    """A record, with zeros in its other fields."""
    record = np.zeros(1, dtype)[0]
    for name, value in fields.items():
        record[name] = value
    return record


def initial_state(dtype: np.dtype[np.void], seed: str) -> Record:
    return new_record(dtype, stream=initial_stream(seed))
