"""The search over keys, compiled. It can stop after any tick, and go on later."""

from fortress.compiling.jit import entry_point, inlined
from fortress.compiling.records import NOBODY
from fortress.engine.codes import StatusCode
from fortress.engine.compiled import RunState, advance, needs_key, press, status_of, turns_of
from fortress.search.solver.layout import Outcome, Search
from fortress.search.solver.prospects import is_hopeless
from fortress.search.solver.queue import dequeue
from fortress.search.solver.states import remember, restore

# A run that takes no key is noted this often, to find out if it is going round in circles.
_TICKS_BETWEEN_NOTES = 32


@entry_point
def explore(current: RunState, search: Search, until_turn: int) -> int:
    """After a win, the cursor's parent and key are the last step of it."""
    while status_of(current) != StatusCode.WON:
        if turns_of(current) >= until_turn:
            return Outcome.UNFINISHED.value
        if not _has_room(search):
            return Outcome.OUT_OF_ROOM.value
        if not _goes_on(current, search) and not _try_next_key(current, search):
            return Outcome.EXHAUSTED.value
        advance(current, 1)
        search.cursor.waited += 1
    return Outcome.WON.value


@inlined
def _goes_on(current: RunState, search: Search) -> bool:
    """Whether this run has a next tick that involves no choice. If it has a choice, queue it."""
    cursor = search.cursor
    if status_of(current) != StatusCode.RUNNING:
        return False
    if cursor.replayed < len(search.given):
        if needs_key(current):
            press(current, search.given[cursor.replayed])
            cursor.replayed += 1
            cursor.waited = 0
        return True
    if is_hopeless(current, search.guide):
        cursor.pruned = True
        return False
    takes_key = needs_key(current)
    if not takes_key and cursor.waited > search.limits.patience:
        cursor.abandoned = True
        return False
    if takes_key or (cursor.waited + 1) % _TICKS_BETWEEN_NOTES == 0:
        return remember(current, search, takes_key) and not takes_key
    return True


@inlined
def _try_next_key(current: RunState, search: Search) -> bool:
    """Set the run up for the next key of the next state, if there is one."""
    cursor = search.cursor
    cursor.key = (cursor.key + 1) % search.limits.keys
    if cursor.key == 0:
        cursor.parent = dequeue(search)
    if cursor.parent == NOBODY:
        return False
    restore(current, search, search.states[cursor.parent])
    press(current, cursor.key)
    cursor.waited = 0
    return True


@inlined
def _has_room(search: Search) -> bool:
    free_words = len(search.words) - search.cursor.words
    return bool(
        search.cursor.found < len(search.states) and free_words >= search.limits.longest_key
    )
