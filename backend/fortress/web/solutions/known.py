"""Answers that need no search: those found lately, the examples', and the rest of either's win."""

from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Annotated, NamedTuple

from cachetools import LRUCache
from fastapi import Depends

from fortress.engine.inputs import Run
from fortress.search.solver.solution import Solution, win_sentence
from fortress.web.solutions.bundled import bundled_verdicts
from fortress.web.solutions.service import Job

_MOST_BYTES = 16 * 2**20
_BYTES_BESIDE_KEYS = 600
_MOST_FOR_A_START = 64


class _Answer(NamedTuple):
    played: str  # the keys after which the search began
    solution: Solution
    is_final: bool = True  # or else a search that does not hurry might do better

    def is_best_after(self, played: str) -> bool:
        """Nearer the end of a longer win, a new search may find the shortest."""
        return self.is_final and (self.solution.shortest or played == self.played)


class KnownSolutions:
    """By a game's fingerprint, so that only one who has a game learns anything of it."""

    def __init__(self) -> None:
        self._found = LRUCache[tuple[str, Run], list[_Answer]](_MOST_BYTES, _size_of)
        self._bundled = {
            (game.fingerprint, Run(solution.seed, level=level)): [_Answer("", solution)]
            for game in bundled_verdicts().values()
            for level, solution in enumerate(game.levels, start=1)
        }

    def find(self, job: Job) -> Solution | None:
        start = job.fingerprint, replace(job.run, keys=None)
        answers = [*self._bundled.get(start, ()), *self._found.get(start, ())]
        played = job.run.keys or ""
        usable = (answer for answer in answers if job.may_hurry or answer.is_best_after(played))
        solutions = [found for answer in usable if (found := _after(answer, played))]
        return min(solutions, key=lambda one: (one.keys is None, len(one.keys or "")), default=None)

    def add(self, job: Job, solution: Solution) -> None:
        start = job.fingerprint, replace(job.run, keys=None)
        is_final = not job.may_hurry or solution.shortest or solution.verdict == "unwinnable"
        if solution.verdict == "gave_up" and not is_final:
            return
        answer = _Answer(job.run.keys or "", solution, is_final)
        others = [other for other in self._found.get(start, ()) if other != answer]
        self._found[start] = [answer, *others][:_MOST_FOR_A_START]


def _after(answer: _Answer, played: str) -> Solution | None:
    """What is left of a shortest win is a shortest win too."""
    solution = answer.solution
    if played == answer.played:
        return solution
    win = answer.played + (solution.keys or "")
    if len(played) < len(answer.played) or not win.startswith(played):
        return None
    rest = win.removeprefix(played)
    message = f"With seed {solution.seed}, {win_sentence(rest, shortest=solution.shortest)}"
    return replace(solution, keys=rest, states=0, message=message)


def _size_of(answers: list[_Answer]) -> int:
    return sum(
        _BYTES_BESIDE_KEYS + len(played) + len(solution.keys or "")
        for played, solution, _ in answers
    )


async def _known_solutions() -> AsyncIterator[KnownSolutions]:
    yield KnownSolutions()


Known = Annotated[KnownSolutions, Depends(_known_solutions, scope="lifespan")]
