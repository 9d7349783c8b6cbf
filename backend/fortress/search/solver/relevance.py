"""Works out what cannot matter to a run's future, so that states differing in it count as one."""

import math
from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from fortress.engine.kernel.layout import Record, Table
from fortress.engine.packing import Packed
from fortress.model.fortress import Edge, Entity, Fortress, GoalTerm, Node
from fortress.model.vocabulary import ACTIONS
from fortress.search.solver.layout import LIMITS, TRAITS

Name = tuple[str, int]  # a node, as its entity's glyph and its number
Link = tuple[Name, Name]

_PATIENCE = 1000
_NEVER_WRAPS = 2**62
_SEEK_THE_NEAREST = {"chase", "flee", "take"}
_DRAW = {"move", "move_wall", "push", "chase", "flee", "clone", "add"}


def node_traits(packed: Packed) -> Table:
    fortress = packed.fortress
    cast = {entity.glyph: entity for entity in fortress.entities}
    numbers = {glyph: number for number, glyph in enumerate(cast)}
    periods = {glyph: _period(entity) for glyph, entity in cast.items()}
    nodes = {(e.glyph, n): node for e in cast.values() for n, node in enumerate(e.nodes)}
    edges = [((e.glyph, edge.source), edge) for e in cast.values() for edge in e.edges]

    moves = [(source, (source[0], edge.destination)) for source, edge in edges]
    births = [(name, (child, 0)) for name, node in nodes.items() if (child := _child(node))]
    ageing = _leading_to((source for source, edge in edges if edge.condition == "step"), moves)
    drawing = [name for name, node in nodes.items() if node.action in _DRAW]
    drawing += [source for source, edge in edges if _is_uncertain_chance(edge)]
    random = _leading_to(drawing, moves + births)
    stays: dict[Name, int] = defaultdict(int)
    for source, edge in edges:
        if edge.condition == "after":
            # The stay goes up once more before the edge is tried.
            stays[source] = max(stays[source], (edge.n or 1) - 1)
    unordered = _unordered(fortress)

    def row(name: Name) -> tuple[int, ...]:
        glyph = name[0]
        period = periods[glyph] if name in ageing else 1
        return period, stays[name], numbers[glyph], name in random, glyph in unordered

    return np.array([row(name) for name in packed.nodes], TRAITS)


def search_limits(fortress: Fortress, variety: int) -> Record:
    timers = (
        edge.n or 0
        for entity in fortress.entities
        for edge in entity.edges
        if edge.condition in ("after", "step")
    )
    win_tick, lose_tick = _last_tick(fortress.win), _last_tick(fortress.lose)
    patience = _PATIENCE + max([win_tick, *timers])
    # The stream, the tick, and at most two words for each instance.
    widest = 2 + 2 * fortress.population_cap
    return np.array([(win_tick, lose_tick, patience, widest, variety)], LIMITS)[0]


def _child(node: Node) -> str | None:
    return node.target if ACTIONS[node.action].creates else None


def _is_uncertain_chance(edge: Edge) -> bool:
    return edge.condition == "chance" and edge.n not in (0, 100)


def _period(entity: Entity) -> int:
    period = 1
    for edge in entity.edges:
        if edge.condition == "step":
            period = min(math.lcm(period, edge.n or 1), _NEVER_WRAPS)
    return period


def _leading_to(ends: Iterable[Name], links: Iterable[Link]) -> set[Name]:
    """The ends, and every node from which links lead to one."""
    sources = defaultdict(list)
    for source, destination in links:
        sources[destination].append(source)
    reached, frontier = set(), list(ends)
    while frontier:
        if (name := frontier.pop()) not in reached:
            reached.add(name)
            frontier += sources[name]
    return reached


def _unordered(fortress: Fortress) -> set[str]:
    """Entities that never act and never tie for the nearest, such as crates."""
    if fortress.rules == "classic":  # where pushing and blocking look at who is oldest
        return set()
    nodes = (node for entity in fortress.entities for node in entity.nodes)
    sought = {node.target for node in nodes if node.action in _SEEK_THE_NEAREST}
    return {
        entity.glyph
        for entity in fortress.entities
        if entity.nodes[0].action == "idle" and not entity.exits()[0] and entity.glyph not in sought
    }


def _last_tick(goal: Iterable[GoalTerm]) -> int:
    return max((term.n or 0 for term in goal if term.kind == "ticks"), default=0)
