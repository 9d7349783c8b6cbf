"""Makes instances, and gives them their numbers."""

from fortress.compiling.jit import compiled, inlined
from fortress.compiling.records import NOBODY, Record
from fortress.engine.kernel.board import change_entity, create
from fortress.engine.kernel.fuel import spend
from fortress.engine.kernel.layout import RunState
from fortress.engine.kernel.values import first_value

_COST_OF_A_START = 2048  # at most, in units of fuel


@compiled
def bear(state: RunState, maker: int, entity: int, cell: int, facing: int) -> int:
    """`maker` is a slot, or NOBODY. Returns the new instance's slot."""
    child = create(state, entity, cell, facing)
    if state.entities[entity].numbers:
        _give_numbers(
            state, child, maker, NOBODY if maker == NOBODY else state.instances[maker].entity
        )
    return int(child.slot)


@inlined
def finish_becoming(state: RunState, me: Record) -> None:
    was = me.entity
    change_entity(state, me, me.becomes)
    if state.entities[me.entity].numbers:
        _give_numbers(state, me, me.slot, was)


@inlined
def held(value: int, declaration: Record) -> int:
    return int(min(max(value, declaration.least), declaration.most))


@compiled
def _give_numbers(state: RunState, child: Record, maker: int, makers_entity: int) -> None:
    """The maker's slot may be the child's own."""
    entity = state.entities[child.entity]
    inherits = 0  # a bit for each of its numbers
    for number in range(entity.numbers):
        declaration = state.declarations[entity.first_number + number]
        theirs = (
            NOBODY if maker == NOBODY else _number_named(state, makers_entity, declaration.name)
        )
        state.inherited[number] = (
            0 if theirs == NOBODY else held(state.own[maker, theirs], declaration)
        )
        inherits |= (theirs != NOBODY) << number
    for number in range(entity.numbers):
        state.own[child.slot, number] = state.inherited[number]
    for number in range(entity.numbers):
        if not inherits >> number & 1:
            declaration = state.declarations[entity.first_number + number]
            spend(state, _COST_OF_A_START if declaration.a_is_code else 1)
            state.own[child.slot, number] = held(
                first_value(state, child, declaration), declaration
            )


@inlined
def _number_named(state: RunState, entity: int, name: int) -> int:
    owner = state.entities[entity]
    for number in range(owner.numbers):
        if state.declarations[owner.first_number + number].name == name:
            return number
    return NOBODY
