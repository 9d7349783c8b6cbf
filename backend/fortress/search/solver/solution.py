"""What the solver answers. Field for field, this is also the JSON form."""

from dataclasses import dataclass
from typing import Literal

Verdict = Literal["winnable", "unwinnable", "gave_up"]

DEFAULT_STATES = 2_000_000
MOST_STATES = 1_000_000_000


@dataclass(frozen=True)
class Solution:
    """`keys` is a shortest win, if one was found. `message` says the verdict in a sentence."""

    verdict: Verdict
    keys: str | None
    states: int
    seed: str
    message: str

    @classmethod
    def winnable(cls, keys: str, states: int, seed: str) -> "Solution":
        how = f"can be won in {_counted(len(keys), 'move')}" if keys else "is won with no move"
        return cls("winnable", keys, states, seed, f"With seed {seed}, it {how}.")

    @classmethod
    def unwinnable(cls, reason: str, states: int, seed: str) -> "Solution":
        message = f"With seed {seed}, it cannot be won: {reason}."
        return cls("unwinnable", None, states, seed, message)

    @classmethod
    def gave_up(cls, states: int, seed: str) -> "Solution":
        tried = _counted(states, "state")
        message = f"With seed {seed}, the solver gave up after {tried}. There may still be a win."
        return cls("gave_up", None, states, seed, message)


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"
