"""What compiled code outside the engine may read and set in a state."""

from fortress.compiling.jit import inlined
from fortress.compiling.records import Table
from fortress.engine.kernel.cells import x_of, y_of
from fortress.engine.kernel.layout import RunState

state_in = RunState.caster()


@inlined
def status_of(state: RunState) -> int:
    return int(state.run.status)


@inlined
def tick_of(state: RunState) -> int:
    return int(state.run.tick)


@inlined
def turns_of(state: RunState) -> int:
    return int(state.run.turns)


@inlined
def quiet_of(state: RunState) -> int:
    """The ticks since the last event."""
    return int(state.run.tick - state.run.last_event_tick)


@inlined
def press(state: RunState, key: int) -> None:
    """Give every entity the key with this code, from now on."""
    state.keys[:] = key


@inlined
def press_for(state: RunState, entity: int, key: int) -> None:
    state.keys[entity] = key


@inlined
def count_instances(state: RunState, planes: Table, most: int) -> None:
    """Add each to `planes`, which is [entity, y, x], up to `most` in a cell."""
    for position in range(state.run.listed):
        me = state.instances[state.order[position]]
        place = me.entity, y_of(me.cell), x_of(me.cell)
        if planes[place] < most:
            planes[place] += 1
