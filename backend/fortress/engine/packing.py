"""Turns a fortress into the stepper's arrays."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate, chain
from typing import Any, NamedTuple

import numpy as np

from fortress.engine.kernel import layout
from fortress.engine.kernel.layout import NOBODY, STRIDE, Program, Table, World
from fortress.model.characters import WALL
from fortress.model.errors import require_runnable
from fortress.model.fortress import Fortress, GoalTerm, Rules
from fortress.model.vocabulary import ACTIONS

_ACTION_CODES = {name: layout.Action[(row.plays or name).upper()] for name, row in ACTIONS.items()}

# Each entity's number by its glyph, and NOBODY for no glyph.
Numbers = dict[str | None, int]


class Packed(NamedTuple):
    """A program, and the way back from its numbers to the fortress."""

    fortress: Fortress
    program: Program
    nodes: list[tuple[str, int]]  # for each row of program.nodes, its glyph and its number there
    edges: list[tuple[str, int]]  # the same for program.edges


def pack(fortress: Fortress, rules: Rules | None = None) -> Packed:
    """Raises FormatError unless the fortress can run."""
    if rules is not None:
        fortress = replace(fortress, rules=rules)
    require_runnable(fortress)
    cast = fortress.entities
    numbers: Numbers = {None: NOBODY} | {entity.glyph: n for n, entity in enumerate(cast)}
    first_nodes = [0, *accumulate(len(entity.nodes) for entity in cast)]
    entities, nodes, edges, edge_names = [], [], [], []
    for entity, first_node in zip(cast, first_nodes, strict=False):
        entities.append((first_node, entity.solid, entity.alert))
        exits = entity.exits()
        for node, tried in zip(entity.nodes, exits, strict=True):
            played = ACTIONS[node.action].plays is not None
            span = len(edges), len(edges) + len(tried)
            nodes.append((_ACTION_CODES[node.action], played, numbers[node.target], *span))
            for edge in map(entity.edges.__getitem__, tried):
                code = layout.Condition[edge.condition.upper()]
                edges.append((code, numbers[edge.target], edge.n or 0, first_node + edge.destination))
        edge_names += [(entity.glyph, number) for number in chain.from_iterable(exits)]
    placements = [(numbers[placed.glyph], placed.y * STRIDE + placed.x) for placed in fortress.instances]
    program = Program(
        settings=_settings(fortress),
        entities=_table(entities, layout.ENTITY),
        nodes=_table(nodes, layout.NODE),
        edges=_table(edges, layout.EDGE),
        win=_goal(fortress.win, numbers),
        lose=_goal(fortress.lose, numbers),
        placements=_table(placements, layout.PLACEMENT),
        walls=_walls(fortress.map),
    )
    node_names = [(entity.glyph, number) for entity in cast for number in range(len(entity.nodes))]
    return Packed(fortress, program, node_names, edge_names)


def empty_world(program: Program) -> World:
    """A world with no one in it yet, on autopilot."""
    entities, cap = len(program.entities), int(program.settings["cap"])
    # A tick begins with at most `cap` instances, and each creates at most one more.
    slots = 2 * cap
    return World(
        program=program,
        run=np.zeros(1, layout.RUN)[0],
        instances=np.zeros(slots, layout.INSTANCE),
        order=np.arange(slots, dtype=np.int16),
        cells=_copy(program.walls),
        oldest=np.full((entities, len(program.walls)), NOBODY, np.int16),
        rows=np.zeros((entities, program.settings["height"]), np.int64),
        population=np.zeros(entities, np.int32),
        keys=np.full(entities, layout.AUTOPILOT, np.int16),
        events=np.zeros(cap, layout.EVENT),
        visited_nodes=np.zeros(len(program.nodes), np.bool),
        visited_edges=np.zeros(len(program.edges), np.bool),
    )


def copy_world(world: World) -> World:
    program, run, *tables = world
    return World(program, run.copy(), *map(_copy, tables))


def _copy(table: Table) -> Table:
    # As plain bytes: numpy copies a structured array field by field, many times slower.
    return table.view(np.uint8).copy().view(table.dtype) if table.dtype.names else table.copy()


def _table(rows: Iterable[tuple[Any, ...]], dtype: np.dtype[np.void]) -> Table:
    return np.array(list(rows), dtype)


def _settings(fortress: Fortress) -> layout.Record:
    classic, any_alert = fortress.rules == "classic", any(e.alert for e in fortress.entities)
    row = classic, any_alert, fortress.height, fortress.population_cap, fortress.inactive_limit
    return _table([row], layout.SETTINGS)[0]


def _goal(goal: tuple[GoalTerm, ...], numbers: Numbers) -> Table:
    rows = (
        (layout.Goal[term.kind.upper()], numbers[term.target], numbers[term.on], term.n or 0)
        for term in goal
    )
    return _table(rows, layout.GOAL_TERM)


def _walls(rows: tuple[str, ...]) -> Table:
    drawing = "".join(row.ljust(STRIDE, WALL) for row in rows).encode()
    cells = np.zeros(len(drawing), layout.CELL)
    cells["blockers"] = cells["crowd"] = np.frombuffer(drawing, np.uint8) == ord(WALL)
    return cells
