"""The engine, for compiled loops in other packages, such as the solver's and the environments'.

They get a `RunState` from a `Stepper`, and only hand it to these functions. All of them call one
compiled `advance`.
"""

from fortress.engine.kernel.ends import note_shortfalls, win_progress
from fortress.engine.kernel.layout import RunState
from fortress.engine.kernel.observing.access import (
    copy_view,
    count_instances,
    find_oldest,
    mark_facings,
    mark_numbers,
    press,
    press_for,
    quiet_of,
    state_in,
    status_of,
    tick_of,
    turns_of,
)
from fortress.engine.kernel.observing.keys import (
    Relevance,
    crowd_of,
    instance_at,
    mix_hash,
    number_of,
    population_of,
    restore_key,
    sketch,
    steps_to_nearest,
    write_key,
)
from fortress.engine.kernel.senses import needs_key
from fortress.engine.kernel.stepper import advance, restart

__all__ = [
    "Relevance",
    "RunState",
    "advance",
    "copy_view",
    "count_instances",
    "crowd_of",
    "find_oldest",
    "instance_at",
    "mark_facings",
    "mark_numbers",
    "mix_hash",
    "needs_key",
    "note_shortfalls",
    "number_of",
    "population_of",
    "press",
    "press_for",
    "quiet_of",
    "restart",
    "restore_key",
    "sketch",
    "state_in",
    "status_of",
    "steps_to_nearest",
    "tick_of",
    "turns_of",
    "win_progress",
    "write_key",
]
