"""Decides whether a run has ended, and how near it is to a win."""

from fortress.compiling.jit import compiled, inlined
from fortress.compiling.records import NOBODY, Record, Table
from fortress.engine.codes import StatusCode
from fortress.engine.kernel.layout import GOAL_FUNCTIONS, RunState
from fortress.engine.kernel.senses import oldest_other
from fortress.engine.kernel.values import compare, shortfall

_NO, _ANY, _TICKS, _ALL = map(GOAL_FUNCTIONS.index, ("no", "any", "ticks", "all"))


@inlined
def status_after_tick(state: RunState) -> StatusCode:
    run, settings = state.run, state.settings
    if run.won or _is_met(state, state.win):
        return StatusCode.WON
    if run.lost or _is_met(state, state.lose):
        return StatusCode.LOST
    if run.listed == 0:
        return StatusCode.EXTINCTION
    if run.listed > settings.cap:
        return StatusCode.OVERPOPULATION
    if run.tick - run.last_event_tick > settings.inactive_limit:
        return StatusCode.INACTIVITY
    return StatusCode.RUNNING


@inlined
def _is_met(state: RunState, goal: Table) -> bool:
    for number in range(len(goal)):
        if not _holds(state, goal[number]):
            return False
    return len(goal) > 0


@compiled
def _holds(state: RunState, term: Record) -> bool:
    if term.op == _NO:
        return bool(state.population[term.target] == 0)
    if term.op == _ANY:
        return bool(state.population[term.target] > 0)
    if term.op == _TICKS:
        return bool(state.run.tick >= term.a)
    if term.op == _ALL:
        return _all_on(state, term.target, term.toward)
    return compare(state, state.instances[0], term)


@inlined
def _all_on(state: RunState, entity: int, base: int) -> bool:
    for position in range(state.run.listed):
        me = state.instances[state.order[position]]
        if me.entity == entity and oldest_other(state, me, base, me.cell) == NOBODY:
            return False
    return True


@inlined
def note_shortfalls(state: RunState, shortfalls: Table) -> None:
    """For each comparison in the win goal, how far it is from holding."""
    for number in range(len(state.win)):
        term = state.win[number]
        if term.op not in (_NO, _ANY, _TICKS, _ALL):
            shortfalls[number] = shortfall(state, state.instances[0], term)


@inlined
def win_progress(state: RunState, first_shortfalls: Table) -> float:
    """From 0 to 1: the mean over the parts of the win goal."""
    total = 0.0
    for number in range(len(state.win)):
        total += _progress(state, state.win[number], first_shortfalls[number])
    return total / max(len(state.win), 1)


@inlined
def _progress(state: RunState, term: Record, first_shortfall: int) -> float:
    if term.op == _TICKS:
        return float(min(1.0, state.run.tick / term.a))
    if term.op not in (_NO, _ANY, _ALL):
        left = shortfall(state, state.instances[0], term)
        return max(0.0, 1 - left / max(first_shortfall, 1))
    population = int(state.population[term.target])
    if term.op == _NO:
        return float(max(0.0, 1 - population / max(state.first_population[term.target], 1)))
    if term.op == _ANY:
        return 1.0 if population > 0 else 0.0
    return count_placed(state, term) / max(population, 1)


@inlined
def count_placed(state: RunState, term: Record) -> int:
    """For `all c on d`, how many are on one. For any other part of a goal, 0."""
    count = 0
    if term.op == _ALL:
        for position in range(state.run.listed):
            me = state.instances[state.order[position]]
            if me.entity == term.target and oldest_other(state, me, term.toward, me.cell) != NOBODY:
                count += 1
    return count
