"""What the solver answers. Field for field, this is also the JSON form."""

from dataclasses import dataclass
from typing import Literal

from fortress.model.prose.sentences import counted

Verdict = Literal["winnable", "unwinnable", "gave_up"]

DEFAULT_STATES = 2_000_000
MOST_STATES = 1_000_000_000


@dataclass(frozen=True)
class Solution:
    """`keys` is a win, if one was found. `message` says the verdict in a sentence."""

    verdict: Verdict
    keys: str | None
    shortest: bool  # no win has fewer keys
    states: int
    seed: str
    message: str


def win_sentence(keys: str, *, shortest: bool) -> str:
    """The end of a winnable game's message."""
    if not keys:
        return "it is won with no move."
    doubt = "" if shortest else ", and perhaps in fewer"
    return f"it can be won in {counted(len(keys), 'move')}{doubt}."
