"""Tries a node's edges."""

from fortress.engine.kernel.jit import inlined
from fortress.engine.kernel.layout import NOBODY, Condition, Record, World
from fortress.engine.kernel.senses import is_within, oldest_other
from fortress.engine.kernel.stream import below


@inlined
def follow_edge(world: World, me: Record) -> None:
    node = world.program.nodes[me.node]
    for number in range(node.first_edge, node.end_edge):
        edge = world.program.edges[number]
        if _holds(world, me, edge):
            if edge.destination != me.node:
                me.node, me.stay = edge.destination, 0
            me.last_edge = number
            world.visited_edges[number] = world.visited_nodes[edge.destination] = True
            return


@inlined
def _holds(world: World, me: Record, edge: Record) -> bool:
    match edge.condition:
        case Condition.TOUCH:
            return oldest_other(world, me, edge.target, me.cell) != NOBODY
        case Condition.NEXTTO:
            return is_within(world, me, edge.target, 1)
        case Condition.WITHIN:
            return is_within(world, me, edge.target, edge.n)
        case Condition.AFTER:
            return bool(me.stay >= edge.n)
        case Condition.STEP:
            return bool(me.age % edge.n == 0)
        case Condition.CHANCE:
            return bool(below(world, 100) < edge.n)
    return True
