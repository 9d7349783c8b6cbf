"""What can be come to, among nodes, entities or anything else."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)


def reachable(starts: Iterable[Key], successors: Callable[[Key], Iterable[Key]]) -> set[Key]:
    """The starts, and all that follows from them in any number of steps."""
    reached = set(starts)
    frontier = list(reached)
    while frontier:
        fresh = set(successors(frontier.pop())) - reached
        reached |= fresh
        frontier += fresh
    return reached
