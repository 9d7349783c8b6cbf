"""Judges a state by the guide, compiled."""

from fortress.compiling.jit import compiled, inlined
from fortress.compiling.records import NOBODY, Record
from fortress.engine.compiled import (
    RunState,
    crowd_of,
    instance_at,
    number_of,
    population_of,
    steps_to_nearest,
    tick_of,
)
from fortress.search.solver.layout import A_COUNT, A_NUMBER, NO_WAY, Guide

_FAR = 99  # the steps that stand for having no way


@inlined
def is_hopeless(current: RunState, guide: Guide) -> bool:
    """Whether it is certain that no keys lead to a win."""
    for number in range(len(guide.pulls)):
        pull = guide.pulls[number]
        for position in range(crowd_of(current) if pull.vital else 0):
            entity, x, y = instance_at(current, position)
            if entity == pull.entity and guide.fields[pull.field, y, x] == NO_WAY:
                return True
    return False


@compiled
def remoteness(current: RunState, guide: Guide) -> int:
    """A guess at the steps that are left to a win."""
    total = 0
    for number in range(len(guide.pulls)):
        total += _slack(current, guide, guide.pulls[number])
    for number in range(len(guide.gauges)):
        gauge = guide.gauges[number]
        value = tick_of(current)
        if gauge.reads == A_NUMBER:
            value = number_of(current, gauge.place)
        elif gauge.reads == A_COUNT:
            value = population_of(current, gauge.place)
        total += gauge.weight * max(gauge.least - value, value - gauge.most, 0)
    return total


@inlined
def _slack(current: RunState, guide: Guide, pull: Record) -> int:
    total = 0
    fewest = _FAR
    for position in range(crowd_of(current)):
        entity, x, y = instance_at(current, position)
        if entity != pull.entity:
            continue
        if pull.field == NOBODY:
            steps = steps_to_nearest(current, position, pull.toward)
        else:
            steps = guide.fields[pull.field, y, x]
        steps = _FAR if steps == NO_WAY else steps
        total += steps
        fewest = min(fewest, steps)
    return total if pull.each else fewest
