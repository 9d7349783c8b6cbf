"""Runs a fortress, and measures it every so many ticks."""

from typing import NamedTuple

import numpy as np

from fortress.compiling.jit import compiled, entry_point, inlined
from fortress.compiling.records import NOBODY, Record, Table, record
from fortress.engine.codes import StatusCode
from fortress.engine.kernel.cells import x_of, y_of
from fortress.engine.kernel.layout import RunState
from fortress.engine.kernel.stepper import advance, restart
from fortress.engine.kernel.values import first_value

MEAN, MIN, MAX, TOTAL, COUNT = range(5)  # a plain count is far quicker than a value
AGE, X, Y = -1, -2, -3  # in place of an own number's place
# With NOBODY as its `summary`, `a` is its value. Otherwise that says what each instance gives.
MEASURE = record(a="i4", a_is_code="?", summary="i1", entity="u1")


class Recording(NamedTuple):
    """The rows of some runs, one run after another."""

    lengths: Table  # [run]: how many rows it has
    ticks: Table  # [row]
    statuses: Table  # [row]
    values: Table  # [measure, row]


@entry_point
def record_runs(
    state: RunState,
    streams: Table,
    starts: Table,
    ticks: int,
    every: int,
    measures: Table,
    rows: Recording,
) -> None:
    """`starts` is [run, world number]. `rows` has room for every run to last."""
    run = state.run
    row = 0
    for number in range(len(streams)):
        for place in range(len(state.starts)):
            state.starts[place] = starts[number, place]
        restart(state, streams[number])
        first = row
        while True:
            if every or _is_over(state, ticks):
                _write_row(state, measures, rows, row)
                row += 1
            if _is_over(state, ticks):
                break
            advance(state, min(every or ticks, ticks - run.tick))
        rows.lengths[number] = row - first


@inlined
def _is_over(state: RunState, ticks: int) -> bool:
    return bool(state.run.status != StatusCode.RUNNING or state.run.tick >= ticks)


@inlined
def _write_row(state: RunState, measures: Table, rows: Recording, row: int) -> None:
    rows.ticks[row] = state.run.tick
    rows.statuses[row] = state.run.status
    for place in range(len(measures)):
        measure = measures[place]
        if measure.summary == COUNT:
            rows.values[place, row] = state.population[measure.entity]
        elif measure.summary == NOBODY:
            rows.values[place, row] = first_value(state, state.instances[0], measure)
        else:
            rows.values[place, row] = _summarise(state, measure)


@compiled
def _summarise(state: RunState, measure: Record) -> float:
    count = state.population[measure.entity]
    if count == 0:
        return 0.0 if measure.summary == TOTAL else np.nan
    total, least, most = 0, 2**62, -(2**62)
    for position in range(state.run.listed):
        me = state.instances[state.order[position]]
        if me.entity == measure.entity:
            value = _value_of(state, me, measure.a)
            total, least, most = total + value, min(least, value), max(most, value)
    if measure.summary == MEAN:
        return float(total / count)
    return float(least if measure.summary == MIN else most if measure.summary == MAX else total)


@inlined
def _value_of(state: RunState, me: Record, what: int) -> int:
    if what >= 0:
        return int(state.own[me.slot, what])
    if what == AGE:
        return int(me.age)
    return x_of(me.cell) if what == X else y_of(me.cell)
