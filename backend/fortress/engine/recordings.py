"""Many runs of one fortress, for their measures over time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from fortress.compiling.records import NOBODY, Table, table_of
from fortress.engine.kernel.observing import recording
from fortress.engine.kernel.observing.recording import MEASURE, Recording
from fortress.engine.programs import Program, pack
from fortress.model.fortress import Fortress
from fortress.model.measures import SUMMARIES, Measure, rows_in_a_run
from fortress.model.phrases import Expression

__all__ = ["Recorder", "Recording", "joined"]

_SOURCES = {"age_of": recording.AGE, "x_of": recording.X, "y_of": recording.Y}


@dataclass(frozen=True, eq=False)
class Recorder:
    """It is small, so that it can be sent to a cluster."""

    program: Program
    measures: Table

    @classmethod
    def of(cls, world: Fortress, level: int, measures: Sequence[Measure]) -> Self:
        worked_out = [one.value for one in measures if not _is_of_an_entity(one)]
        packed = pack(world, level=level, values=worked_out)
        values = iter(packed.values)
        rows = (
            _entity_row(world, one) if _is_of_an_entity(one) else (*next(values), NOBODY, 0)
            for one in measures
        )
        return cls(packed.program, table_of(rows, MEASURE))

    def record(self, streams: Table, starts: Table, ticks: int, every: int | None) -> Recording:
        """`starts` is [run, world number]. With no `every`, a run has only its last row."""
        room = len(streams) * rows_in_a_run(ticks, every)
        rows = Recording(
            np.empty(len(streams), np.int64),
            np.empty(room, np.int64),
            np.empty(room, np.int8),
            np.empty((len(self.measures), room)),
        )
        state = self.program.new_state(lists_events=False)
        recording.record_runs(state, streams, starts, ticks, every or 0, self.measures, rows)
        used = int(rows.lengths.sum())
        if used == room:
            return rows
        return Recording(rows.lengths, *(part[..., :used].copy() for part in rows[1:]))


def joined(recordings: Sequence[Recording]) -> Recording:
    return Recording(*(np.concatenate(parts, axis=-1) for parts in zip(*recordings, strict=True)))


def _is_of_an_entity(measure: Measure) -> bool:
    return isinstance(measure.value, Expression) and measure.value.target is not None


def _entity_row(world: Fortress, measure: Measure) -> tuple[int, bool, int, int]:
    value = measure.value
    assert isinstance(value, Expression) and value.target  # noqa: PT018
    entity = [*world.labels()].index(value.target)
    if measure.summary is None:
        return 0, False, recording.COUNT, entity
    own = [number.name for number in world.entity(value.target).numbers]
    source = own.index(value.number) if value.number else _SOURCES[value.kind]
    return source, False, SUMMARIES.index(measure.summary), entity
