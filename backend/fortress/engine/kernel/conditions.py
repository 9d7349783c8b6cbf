"""Tries a node's edges. Each condition has a function, named after its keyword."""

from fortress.compiling.jit import dispatching, inlined
from fortress.compiling.records import NOBODY, Record
from fortress.compiling.stream import below
from fortress.engine.kernel.layout import (
    CONDITION_NAMES,
    RunState,
)
from fortress.engine.kernel.senses import is_within, oldest_other


@inlined
def follow_edge(state: RunState, me: Record) -> None:
    node = state.nodes[me.node]
    for number in range(node.first_edge, node.end_edge):
        edge = state.edges[number]
        if _holds(edge.condition, state, me, edge):
            if edge.destination != me.node:
                me.node, me.stay = edge.destination, 0
            me.last_edge = number
            state.visited_edges[number] = state.visited_nodes[edge.destination] = True
            return


@inlined
def _touch(state: RunState, me: Record, edge: Record) -> bool:
    return oldest_other(state, me, edge.target, me.cell) != NOBODY


@inlined
def _nextto(state: RunState, me: Record, edge: Record) -> bool:
    return is_within(state, me, edge.target, 1)


@inlined
def _within(state: RunState, me: Record, edge: Record) -> bool:
    return is_within(state, me, edge.target, edge.n)


@inlined
def _after(state: RunState, me: Record, edge: Record) -> bool:
    return bool(me.stay >= edge.n)


@inlined
def _step(state: RunState, me: Record, edge: Record) -> bool:
    return bool(me.age % edge.n == 0)


@inlined
def _chance(state: RunState, me: Record, edge: Record) -> bool:
    return bool(below(state.run, 100) < edge.n)


@inlined
def _none(state: RunState, me: Record, edge: Record) -> bool:
    return True


_holds = dispatching([globals()[f"_{name.lower()}"] for name in CONDITION_NAMES])
