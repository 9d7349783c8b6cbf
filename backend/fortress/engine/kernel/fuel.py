"""Checks the time now and then, since a single tick may take a minute."""

from fortress.compiling.jit import calling_python, compiled, inlined
from fortress.engine.kernel.layout import (
    RunState,
)
from fortress.time_limits import check_time

# A unit is a few nanoseconds of work, and never more than about fifty.
FULL_TANK = 2**22

_check_time = calling_python(check_time)


@inlined
def spend(state: RunState, units: int) -> None:
    state.run.fuel -= units
    if state.run.fuel < 0:
        _refuel(state)


@compiled
def _refuel(state: RunState) -> None:
    state.run.fuel = FULL_TANK
    _check_time()
