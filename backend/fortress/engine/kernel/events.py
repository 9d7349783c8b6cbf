"""Lists what happens in a tick."""

from fortress.compiling.jit import inlined
from fortress.compiling.records import NOBODY, Record
from fortress.engine.codes import EventCode
from fortress.engine.kernel.layout import RunState


@inlined
def emit(state: RunState, me: Record, kind: EventCode, target: int) -> Record:
    """`target` is a slot, or NOBODY. With no room left, it gives a last row that no one reads."""
    run = state.run
    run.any_change = True
    event = state.events[run.events]
    if run.events == len(state.events) - 1:
        return event
    run.events += 1
    event.kind, event.cell = kind.value, me.cell
    event.actor, event.actor_entity = me.slot, me.entity
    event.target = target
    event.target_entity = me.entity if target == NOBODY else state.instances[target].entity
    return event
