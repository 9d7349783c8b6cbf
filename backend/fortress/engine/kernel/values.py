"""Works out values. Each kind has a function, named as in the vocabulary."""

from typing import NamedTuple

import numpy as np

from fortress.compiling.jit import (
    compiled,
    dispatching,
    inlined,
)
from fortress.compiling.records import NOBODY, Record
from fortress.compiling.stream import below
from fortress.engine.kernel.cells import distance, x_of, y_of
from fortress.engine.kernel.layout import (
    EQUAL,
    GREATER,
    LESS,
    PUSHES,
    TAKES_ONE_AND_ARGUMENT,
    TAKES_TWO,
    VALUE_FUNCTIONS,
    RunState,
)
from fortress.engine.kernel.senses import count_around, count_within, nearest
from fortress.model.vocabulary import LIMITS

_LARGEST = LIMITS.number
_WITH_NONE = 999  # the distance to an entity that has no other instance


class Operands(NamedTuple):
    operation: Record
    left: int
    right: int  # or the only one


@inlined
def first_value(state: RunState, me: Record, holder: Record) -> int:
    """The `a` of an instruction, a declaration or a line of scatter."""
    return evaluate(state, me, holder.a) if holder.a_is_code else int(holder.a)


@inlined
def compare(state: RunState, me: Record, step: Record) -> bool:
    left = first_value(state, me, step)
    right = evaluate(state, me, step.b) if step.b_is_code else int(step.b)
    return bool(step.mode & (LESS if left < right else EQUAL if left == right else GREATER))


@inlined
def shortfall(state: RunState, me: Record, step: Record) -> int:
    """By how much a side of a comparison must change for it to hold."""
    if compare(state, me, step):
        return 0
    right = evaluate(state, me, step.b) if step.b_is_code else int(step.b)
    return abs(first_value(state, me, step) - right) + (0 if step.mode & EQUAL else 1)


@compiled
def evaluate(state: RunState, me: Record, start: int) -> int:
    """A value that needs no instance never reads `me`."""
    at = np.uint32(start)
    top = depth = 0
    while True:
        operation = state.operations[at]
        at += np.uint32(1)
        left, right = 0, top
        if operation.takes == PUSHES:
            state.stack[np.uint32(depth)] = top
            depth += 1
        elif operation.takes == TAKES_TWO:
            depth -= 1
            left = state.stack[np.uint32(depth)]
        elif operation.takes == TAKES_ONE_AND_ARGUMENT:
            left, right = top, operation.argument
        result = _dispatch(operation.op, state, me, Operands(operation, left, right))
        top = min(max(result, -_LARGEST), _LARGEST)
        if operation.is_last:
            return top


@inlined
def _literal(state: RunState, me: Record, given: Operands) -> int:
    return int(given.operation.argument)


@inlined
def _number(state: RunState, me: Record, given: Operands) -> int:
    return int(state.numbers[given.operation.argument])


@inlined
def _own_number(state: RunState, me: Record, given: Operands) -> int:
    return int(state.own[me.slot, given.operation.argument])


@inlined
def _ticks(state: RunState, me: Record, given: Operands) -> int:
    return int(state.run.tick)


@inlined
def _level(state: RunState, me: Record, given: Operands) -> int:
    return int(state.settings.level)


@inlined
def _age(state: RunState, me: Record, given: Operands) -> int:
    return int(me.age)


@inlined
def _x(state: RunState, me: Record, given: Operands) -> int:
    return x_of(me.cell)


@inlined
def _y(state: RunState, me: Record, given: Operands) -> int:
    return y_of(me.cell)


@inlined
def _number_of(state: RunState, me: Record, given: Operands) -> int:
    slot = nearest(state, me, given.operation.target)
    return 0 if slot == NOBODY else int(state.own[slot, given.operation.argument])


@inlined
def _age_of(state: RunState, me: Record, given: Operands) -> int:
    slot = nearest(state, me, given.operation.target)
    return 0 if slot == NOBODY else int(state.instances[slot].age)


@inlined
def _x_of(state: RunState, me: Record, given: Operands) -> int:
    slot = nearest(state, me, given.operation.target)
    return 0 if slot == NOBODY else x_of(state.instances[slot].cell)


@inlined
def _y_of(state: RunState, me: Record, given: Operands) -> int:
    slot = nearest(state, me, given.operation.target)
    return 0 if slot == NOBODY else y_of(state.instances[slot].cell)


@inlined
def _count(state: RunState, me: Record, given: Operands) -> int:
    return int(state.population[given.operation.target])


@inlined
def _count_around(state: RunState, me: Record, given: Operands) -> int:
    return count_around(state, me, given.operation.target)


@inlined
def _count_within(state: RunState, me: Record, given: Operands) -> int:
    return count_within(state, me, given.operation.target, given.right)


@inlined
def _distance(state: RunState, me: Record, given: Operands) -> int:
    slot = nearest(state, me, given.operation.target)
    return _WITH_NONE if slot == NOBODY else distance(state, me.cell, state.instances[slot].cell)


@inlined
def _random(state: RunState, me: Record, given: Operands) -> int:
    if given.right < given.left:
        return given.left
    return given.left + below(state.run, given.right - given.left + 1)


@inlined
def _negate(state: RunState, me: Record, given: Operands) -> int:
    return -given.right


@inlined
def _times(state: RunState, me: Record, given: Operands) -> int:
    return given.left * given.right


@inlined
def _divide(state: RunState, me: Record, given: Operands) -> int:
    return given.left // given.right if given.right else 0


@inlined
def _mod(state: RunState, me: Record, given: Operands) -> int:
    return given.left % given.right if given.right else 0


@inlined
def _plus(state: RunState, me: Record, given: Operands) -> int:
    return given.left + given.right


@inlined
def _minus(state: RunState, me: Record, given: Operands) -> int:
    return given.left - given.right


_dispatch = dispatching([globals()[f"_{name}"] for name in VALUE_FUNCTIONS])
