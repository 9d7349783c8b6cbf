"""Lists what happens in a tick."""

from fortress.compiling.jit import inlined
from fortress.compiling.records import NOBODY, Record
from fortress.engine.codes import EventCode
from fortress.engine.kernel.layout import RunState


@inlined
def emit(state: RunState, me: Record, kind: EventCode, target: int) -> Record:
    """`target` is a slot, or NOBODY. Past the limit, events go to a last row that no one reads."""
    run = state.run
    event = state.events[run.events]
    run.events += run.events < len(state.events) - 1
    event.kind, event.cell = kind.value, me.cell
    event.actor, event.actor_entity = me.slot, me.entity
    event.target = target
    event.target_entity = me.entity if target == NOBODY else state.instances[target].entity
    return event
