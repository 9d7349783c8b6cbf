"""Spends a budget of states: first on an exact search, and then on rough ones."""

from fortress.engine.inputs import AUTOPILOT_KEY, Seed, read_keys, resolve_seed
from fortress.engine.packing import pack
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.model.sentences import counted
from fortress.search.solver.layout import Outcome
from fortress.search.solver.relevance import node_traits
from fortress.search.solver.solution import DEFAULT_STATES, MOST_STATES, Solution, Verdict
from fortress.search.solver.sweep import Sweep

# Where creatures move at random, hardly a state repeats, and an exact search stays shallow. A rough
# one keeps only so many states that look alike: it goes deep, but proves nothing by failing.
_VARIETIES = (1, 4, 16, 64, 256, 1024, 4096)
_ROUGH_SHARE = 1 / 4


def solve(
    world: Fortress, seed: Seed | None = None, *, inputs: str = "", states: int = DEFAULT_STATES
) -> Solution:
    """Search for the fewest keys that win, after `inputs`, among at most `states` states."""
    solver = Solver(world, seed, inputs, states)
    while (solution := solver.work()) is None:
        pass
    return solution


class Solver:
    """A search that is done a share at a time, so that its caller can show progress or stop."""

    def __init__(self, world: Fortress, seed: Seed | None, inputs: str, states: int) -> None:
        if not 1 <= states <= MOST_STATES:
            raise ValueError(f"states must be from 1 to {MOST_STATES:,}")
        self._packed, self._inputs = pack(world), read_keys(inputs)
        self._seed = resolve_seed(world.seed if seed is None else seed)
        unseeded = seed is None and world.seed == RANDOM_SEED
        draws = node_traits(self._packed)["random"].any() or AUTOPILOT_KEY in self._inputs
        self._setting = f"With seed {self._seed}" if draws or not unseeded else "With any seed"
        self._rough_states = int(states * _ROUGH_SHARE)
        self._varieties = iter(_VARIETIES)
        self._earlier_states = 0
        self._sweep = Sweep(self._packed, self._seed, self._inputs, states - self._rough_states)
        self.exact = True

    @property
    def states(self) -> int:
        return self._earlier_states + self._sweep.states

    def work(self) -> Solution | None:
        """Search for a moment. Returns the answer, once there is one."""
        if not self._packed.fortress.win:
            return self._answer("unwinnable", "it cannot be won: it has no win goal.")
        match self._sweep.work():
            case Outcome.UNFINISHED:
                return None
            case Outcome.WON:
                keys = self._sweep.keys()
                how = f"can be won in {counted(len(keys), 'move')}"
                doubt = "" if self.exact else ", and perhaps in fewer"
                claim = f"it {how}{doubt}." if keys else "it is won with no move."
                return self._answer("winnable", claim, keys)
            case Outcome.EXHAUSTED if self.exact:
                reason = "no way of playing leads to a win" if self.states else "the run ends first"
                return self._answer("unwinnable", f"it cannot be won: {reason}.")
        return None if self.roughen() else self.give_up()

    def roughen(self) -> bool:
        """Leave the present search for the next rough one, if the budget has room for it."""
        if not self.exact:
            self._rough_states -= self._sweep.states
        variety = next(self._varieties, None)
        if variety is None or self._rough_states <= 0:
            return False
        self._earlier_states, self.exact = self.states, False
        self._sweep = Sweep(self._packed, self._seed, self._inputs, self._rough_states, variety)
        return True

    def give_up(self) -> Solution:
        tried = counted(self.states, "state")
        return self._answer(
            "gave_up", f"the solver gave up after {tried}. There may still be a win."
        )

    def _answer(self, verdict: Verdict, claim: str, keys: str | None = None) -> Solution:
        shortest = self.exact and keys is not None
        return Solution(
            verdict, keys, shortest, self.states, self._seed, f"{self._setting}, {claim}"
        )
