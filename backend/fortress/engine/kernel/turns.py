"""Runs the code of an instance's turn: one loop, so that each action is compiled once."""

import numpy as np

from fortress.compiling.jit import compiled, inlined
from fortress.compiling.records import NOBODY, Record
from fortress.engine.kernel.actions import act
from fortress.engine.kernel.conditions import holds
from fortress.engine.kernel.fuel import spend
from fortress.engine.kernel.layout import (
    REMOVED,
    STOP,
    TO_EDGES,
    RunState,
)


@compiled
def run_code(state: RunState, me: Record, start: int) -> None:
    if state.settings.has_long_turns:
        spend(state, state.settings.turn_cost)
    at = np.uint32(start)
    while True:
        step = state.code[at]
        at += np.uint32(1)
        if step.is_action:
            if step.after_removal or not me.fate & REMOVED:
                act(step.op, state, me, step)
        elif holds(step.op, state, me, step) == step.negated:
            at = _resolved(state, me, step.otherwise)
            if at == STOP:
                return
            continue
        elif step.edge != NOBODY:
            _follow(state, me, step.edge)
        if step.is_last:
            at = _resolved(state, me, step.onward)
            if at == STOP or me.fate:
                return


@inlined
def _resolved(state: RunState, me: Record, place: np.uint32) -> np.uint32:
    """An entity's nodes share its whenever rules, which so cannot know whose edges come next."""
    return np.uint32(state.nodes[me.node].edges if place == TO_EDGES else place)


@inlined
def _follow(state: RunState, me: Record, edge: int) -> None:
    destination = state.edges[np.uint16(edge)].destination
    if destination != me.node:
        me.node, me.stay = destination, 0
    me.last_edge = edge
    state.visited_edges[np.uint16(edge)] = state.visited_nodes[destination] = True
