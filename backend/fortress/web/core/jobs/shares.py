"""Whose turn it is: weighted fair queueing over processor time."""

from collections import Counter, defaultdict
from enum import Enum
from typing import NamedTuple

SLICE_SECONDS = 0.05

_CROWD = 40  # the most people that one address counts as
_MOST_TO_ONE = 3  # an address's people count as at most so many for each person elsewhere
_MEMORY = 4  # slices; no one saves up more than these, or owes more


class Urgency(Enum):
    """Each value is a weight: the share of time that a call gets beside others."""

    PLAYING = 16  # a hint or a score, which a game waits for
    USUAL = 1
    BACKGROUND = 1 / 4  # no one asked for it


class Claim(NamedTuple):
    """All calls with an equal claim have one share between them."""

    address: str = ""
    person: str | None = None  # None stands for all of an address's signed-out scripts
    urgency: Urgency = Urgency.USUAL


class Shares:
    """Time is virtual: a second of work, divided by the weight of whoever had it."""

    def __init__(self) -> None:
        self._calls: Counter[Claim] = Counter()
        self._weights: dict[Claim, float] = {}
        self._used: dict[Claim, float] = {}
        self._clock = 0.0  # what each would have used, if time could be shared without slices

    def join(self, claim: Claim) -> None:
        if claim not in self._calls:
            self._used[claim] = max(self._used.get(claim, 0), self._clock)
        self._calls[claim] += 1
        self._weigh()

    def leave(self, claim: Claim) -> None:
        self._calls -= Counter([claim])
        self._weigh()
        # A debt outlasts its call, or one short call after another would always go first.
        self._used = {
            one: used
            for one, used in self._used.items()
            if one in self._calls or (self._calls and used > self._clock)
        }

    def rank(self, claim: Claim) -> float:
        """The lowest goes next."""
        return self._used[claim] + SLICE_SECONDS / self._weights[claim]

    def charge(self, claim: Claim, seconds: float) -> None:
        if weight := self._weights.get(claim):
            margin = _MEMORY * SLICE_SECONDS / weight
            used = min(max(self._used[claim], self._clock - margin), self._clock + margin)
            self._used[claim] = used + seconds / weight
            self._clock += seconds / sum(self._weights.values())

    def _weigh(self) -> None:
        """Cookies cost nothing, so the people at one address count only up to a point."""
        people = defaultdict(set)
        for claim in self._calls:
            people[claim.address].add(claim.person)
        everyone = sum(map(len, people.values()))
        self._weights = {}
        for claim in self._calls:
            here = len(people[claim.address])
            counted = min(here, _CROWD, _MOST_TO_ONE * (everyone - here) or here)
            self._weights[claim] = claim.urgency.value * counted / here
