"""The states that wait to be gone on from, compiled: by age, or by promise in a guided search."""

from fortress.compiling.jit import inlined
from fortress.compiling.records import NOBODY
from fortress.search.solver.layout import Search

# An entry of the heap is a state's cost, and then its number.
_NUMBER_BITS = 31
_NUMBER_MASK = (1 << _NUMBER_BITS) - 1
_MOST_COST = 2**31


@inlined
def enqueue(search: Search, number: int, cost: int) -> None:
    """Only in a guided search."""
    heap = search.queue
    entry = min(cost, _MOST_COST) << _NUMBER_BITS | number
    place = search.cursor.queued
    search.cursor.queued += 1
    while place > 0 and heap[(place - 1) >> 1] > entry:
        heap[place] = heap[(place - 1) >> 1]
        place = (place - 1) >> 1
    heap[place] = entry


@inlined
def dequeue(search: Search) -> int:
    """The number of the next state that takes a key, or NOBODY."""
    if search.limits.guided:
        return _cheapest(search)
    for number in range(search.cursor.parent + 1, search.cursor.found):
        if search.states[number].takes_key:
            return number
    return NOBODY


@inlined
def _cheapest(search: Search) -> int:
    heap, cursor = search.queue, search.cursor
    if cursor.queued == 0:
        return NOBODY
    first = heap[0]
    cursor.queued -= 1
    last = heap[cursor.queued]
    place = 0
    while 2 * place + 1 < cursor.queued:
        child = 2 * place + 1
        if child + 1 < cursor.queued and heap[child + 1] < heap[child]:
            child += 1
        if last <= heap[child]:
            break
        heap[place] = heap[child]
        place = child
    heap[place] = last
    return int(first & _NUMBER_MASK)
