"""Spends a budget of states: first on an exact search, and then on rough ones."""

import math
from dataclasses import replace

from fortress.engine.inputs import AUTOPILOT_KEY, Numbers, Run, Seed
from fortress.engine.programs import pack
from fortress.engine.relevance import may_draw
from fortress.model.checks.validation import require_runnable
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.model.prose.sentences import counted
from fortress.model.vocabulary import Effect
from fortress.search.solver.layout import Outcome
from fortress.search.solver.search_pass import Manner, SearchPass
from fortress.search.solver.solution import (
    DEFAULT_STATES,
    MOST_STATES,
    Solution,
    Verdict,
    win_sentence,
)
from fortress.time_limits import OutOfTimeError, check_time

# Where creatures move at random, hardly a state repeats, and an exact search stays shallow. A rough
# one keeps only so many states that look alike: it goes deep, but proves nothing by failing.
# Guidance can mislead, so every other one goes without.
_ROUGH = [Manner(4**power, guided) for power in range(7) for guided in (True, False)]
_ROUGH_SHARE = 1 / 4
_MOST_FOR_ONE = 1 / 2  # of what is left of that


def solve(
    world: Fortress,
    seed: Seed | None = None,
    *,
    inputs: str = "",
    states: int = DEFAULT_STATES,
    level: int = 1,
    numbers: Numbers | None = None,
) -> Solution:
    """Search for the fewest keys that win a game.

    Args:
        world: The fortress.
        seed: Text or an integer. By default, the fortress's own. The verdict holds for this seed.
        inputs: Keys to play first. The search starts after them.
        states: Give up after this many. It bounds time and memory too.
        level: The one to win, from 1.
        numbers: Starts for world numbers, by name, in place of their own.

    Returns:
        A `Solution`, whose `verdict` is "winnable", "unwinnable" or "gave_up".

    Raises:
        FormatError: The fortress has errors, or no map.
        ValueError: A key, the level or a number is unknown, or a value is out of range.
    """
    require_runnable(world)
    run = Run.of(world, seed, inputs, level, numbers)
    solver = Solver(world, run, states, seed_was_given=seed is not None)
    while (solution := solver.work()) is None:
        pass
    return solution


class Solver:
    """A search that is done a share at a time, so that its caller can show progress or stop."""

    def __init__(
        self, world: Fortress, run: Run, states: int, *, seed_was_given: bool = True
    ) -> None:
        """Only if the seed was picked afresh may the answer say that it holds for any."""
        if not 1 <= states <= MOST_STATES:
            raise ValueError(f"states must be from 1 to {MOST_STATES:,}")
        if run.settings:
            raise ValueError("the solver cannot follow a run in which sliders were moved")
        self._packed = pack(world, level=run.level)
        self._run = run
        unseeded = not seed_was_given and world.seed == RANDOM_SEED
        draws = may_draw(world) or AUTOPILOT_KEY in (self._run.keys or "")
        self._setting = f"With seed {self._run.seed}" if draws or not unseeded else "With any seed"
        self._rough_states = int(states * _ROUGH_SHARE)
        self._manners = iter(_ROUGH)
        self._earlier_states = 0
        self._has_goal = bool(world.win) or world.has(Effect.WINS)
        # A pass begins in `work`, since even starting a run may be stopped for time.
        self._plan = states - self._rough_states, Manner()
        self._pass: SearchPass | None = None
        self.exact = True

    @property
    def states(self) -> int:
        return self._earlier_states + (self._pass.states if self._pass else 0)

    def work(self) -> Solution | None:
        """Search for a moment. Returns the answer, once there is one.

        Within a `time_limit`, it gives up when that runs out, even in the middle of a tick.
        """
        if not self._has_goal:
            return self._answer("unwinnable", "it cannot be won: it has no win goal.")
        try:
            check_time()
            search = self._pass = self._pass or SearchPass(self._packed, self._run, *self._plan)
            outcome = search.work()
        except OutOfTimeError:
            return self.give_up()
        match outcome:
            case Outcome.UNFINISHED:
                return None
            case Outcome.WON:
                return self._win(search.keys(), shortest=self.exact and search.is_thorough)
            case Outcome.EXHAUSTED if self.exact:
                reason = (
                    "no way of playing leads to a win"
                    if search.had_choices
                    else "the run ends first"
                )
                return self._answer("unwinnable", f"it cannot be won: {reason}.")
        return None if self.roughen() else self.give_up()

    def roughen(self) -> bool:
        """Leave the present search for the next rough one, if the budget has room for it."""
        if not self.exact:
            self._rough_states -= self.states - self._earlier_states
        manner = next(self._manners, None)
        if manner is None or self._rough_states <= 0:
            return False
        self._earlier_states = self.states
        self.exact = False
        self._plan = math.ceil(self._rough_states * _MOST_FOR_ONE), manner
        self._pass = None
        return True

    def give_up(self) -> Solution:
        tried = counted(self.states, "state")
        return self._answer(
            "gave_up", f"the solver gave up after {tried}. There may still be a win."
        )

    def _win(self, keys: str, *, shortest: bool) -> Solution:
        claim = win_sentence(keys, shortest=shortest)
        return replace(self._answer("winnable", claim), keys=keys, shortest=shortest)

    def _answer(self, verdict: Verdict, claim: str) -> Solution:
        message = f"{self._setting}, {claim}"
        return Solution(verdict, None, False, self.states, self._run.seed, message)
