"""Turns a fortress into the stepper's arrays."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from fortress.engine.inputs import AUTOPILOT_KEY, KEYS
from fortress.engine.kernel import layout
from fortress.engine.kernel.layout import NOBODY, STRIDE, Program, Table, World
from fortress.model.characters import WALL
from fortress.model.errors import require_runnable
from fortress.model.fortress import Edge, Entity, Fortress, GoalTerm, Rules
from fortress.model.vocabulary import ACTIONS, CONDITIONS

ACTION_CODES = {name: layout.Action[(row.plays or name).upper()] for name, row in ACTIONS.items()}
CONDITION_CODES = {name: layout.Condition[name.upper()] for name in CONDITIONS}
_KEY_CODES: dict[str | None, int] = dict.fromkeys([None, AUTOPILOT_KEY], layout.AUTOPILOT)
_KEY_CODES.update(zip(KEYS, layout.KEYS, strict=True))
_CACHE_LINE = 128  # bytes, on the processors that have the longest

Row = tuple[int, ...]
# A node or an edge, as its entity's glyph and its number within that entity.
Name = tuple[str, int]
# Each entity's number by its glyph, and 0 for no glyph.
Numbers = dict[str | None, int]


class Packed(NamedTuple):
    """A program, and the way back from its numbers to the fortress."""

    fortress: Fortress
    program: Program
    nodes: list[Name]  # for each row of program.nodes
    edges: list[Name]  # for each row of program.edges


def pack(fortress: Fortress, rules: Rules | None = None) -> Packed:
    """Raises FormatError unless the fortress can run."""
    if rules is not None:
        fortress = replace(fortress, rules=rules)
    require_runnable(fortress)
    cast = fortress.entities
    numbers: Numbers = {None: 0} | {entity.glyph: n for n, entity in enumerate(cast)}
    machines = _Machines(numbers)
    for entity in cast:
        machines.add(entity)
    starts = ((numbers[one.glyph], one.y * STRIDE + one.x) for one in fortress.instances)
    program = Program(
        settings=_settings(fortress),
        entities=_table(machines.entities, layout.ENTITY),
        nodes=_table(machines.nodes, layout.NODE),
        edges=_table(machines.edges, layout.EDGE),
        win=_goal(fortress.win, numbers),
        lose=_goal(fortress.lose, numbers),
        placements=_table(starts, layout.PLACEMENT),
        walls=_walls(fortress.map),
    )
    return Packed(fortress, program, machines.node_names, machines.edge_names)


@dataclass
class _Machines:
    """Gathers the rows of the entity, node and edge tables."""

    numbers: Numbers
    entities: list[Row] = field(default_factory=list)
    nodes: list[Row] = field(default_factory=list)
    edges: list[Row] = field(default_factory=list)
    node_names: list[Name] = field(default_factory=list)
    edge_names: list[Name] = field(default_factory=list)

    def add(self, entity: Entity) -> None:
        first_node = len(self.nodes)
        self.entities.append((first_node, entity.solid, entity.alert))
        for number, (node, tried) in enumerate(zip(entity.nodes, entity.exits(), strict=True)):
            played, target = bool(ACTIONS[node.action].plays), self.numbers[node.target]
            edges = len(self.edges), len(self.edges) + len(tried)
            self.nodes.append((ACTION_CODES[node.action], played, target, *edges))
            self.edges += [self._edge(entity.edges[n], first_node) for n in tried]
            self.node_names.append((entity.glyph, number))
            self.edge_names += [(entity.glyph, n) for n in tried]

    def _edge(self, edge: Edge, first_node: int) -> Row:
        condition, target = CONDITION_CODES[edge.condition], self.numbers[edge.target]
        return condition, target, edge.n or 0, first_node + edge.destination


def empty_world(program: Program) -> World:
    """A world with no one in it yet, on autopilot."""
    entities, cap = len(program.entities), int(program.settings["cap"])
    height = int(program.settings["height"])
    # A tick begins with at most `cap` instances, and each creates at most one more.
    slots = 2 * cap
    return World(
        program=program,
        run=_padded(1, layout.RUN)[0],
        instances=np.zeros(slots, layout.INSTANCE),
        order=np.arange(slots, dtype=np.uint16),
        cells=_copy(program.walls),
        oldest=np.full((entities, len(program.walls)), NOBODY, np.int16),
        rows=_padded(entities * height, np.int64).reshape(entities, height),
        population=_padded(entities, np.int32),
        keys=np.full(entities, layout.AUTOPILOT, np.int16),
        events=np.zeros(cap, layout.EVENT),
        visited_nodes=_padded(len(program.nodes), np.bool),
        visited_edges=_padded(len(program.edges), np.bool),
    )


def key_code(key: str | None) -> int:
    if key not in _KEY_CODES:
        raise ValueError(f'{key!r} is not a key: use U, D, L, R, or "." to skip')
    return _KEY_CODES[key]


def copy_world(world: World) -> World:
    program, run, *tables = world
    return World(program, run.copy(), *map(_copy, tables))


def _padded(length: int, dtype: DTypeLike) -> Table:
    """Zeros on cache lines of their own. Two threads that wrote to one line would take turns."""
    margin = -(-_CACHE_LINE // np.dtype(dtype).itemsize)
    return np.zeros(length + 2 * margin, dtype)[margin:-margin]


def _copy(table: Table) -> Table:
    # As plain bytes: numpy copies a structured array field by field, many times slower.
    return table.view(np.uint8).copy().view(table.dtype) if table.dtype.names else table.copy()


def _table(rows: Iterable[Row], dtype: np.dtype[np.void]) -> Table:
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
