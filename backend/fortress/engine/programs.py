"""Turns a fortress into the stepper's tables, and works out how much room a run of it needs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from fortress.compiling.records import NOBODY, Table, table_of
from fortress.engine.codes import AUTOPILOT
from fortress.engine.kernel import layout
from fortress.engine.kernel.layout import STRIDE, RunState
from fortress.model.characters import WALL
from fortress.model.checks.validation import require_runnable
from fortress.model.fortress import Fortress, Rules
from fortress.model.phrases import GoalTerm, Phrase
from fortress.model.rules import Node
from fortress.model.vocabulary import Effect

# A node or an edge, as its entity's glyph and its number within that entity.
Name = tuple[str, int]
Row = tuple[int, ...]

_ACTION_CODES = {name: code for code, name in enumerate(layout.ACTION_NAMES)}
_CONDITION_CODES = {name: code for code, name in enumerate(layout.CONDITION_NAMES)}


@dataclass(frozen=True, eq=False)
class Program:
    """A fortress as tables, which only the engine reads. Any number of runs can start from one."""

    _tables: Mapping[str, Table]  # by their names in RunState
    _most_births: int  # in one turn
    _most_events: int

    @property
    def node_count(self) -> int:
        return len(self._tables["nodes"])

    @property
    def edge_count(self) -> int:
        return len(self._tables["edges"])

    @property
    def most_exits(self) -> int:
        """The most edges that one turn can try."""
        nodes = self._tables["nodes"]
        return int((nodes["end_edge"] - nodes["first_edge"]).max(initial=0))

    def new_state(self) -> RunState:
        """With no one in it yet, on autopilot."""
        tables = self._tables
        entities = len(tables["entities"])
        settings = tables["settings"][()]
        # A tick begins with at most `cap` instances, and only those take a turn in it.
        cap = int(settings["cap"])
        slots = cap * (1 + self._most_births)
        return RunState.allocate(
            **tables,
            population=entities,
            first_population=entities,
            keys=np.full(entities, AUTOPILOT, np.uint8),
            visited_nodes=self.node_count,
            visited_edges=self.edge_count,
            rows=(entities, int(settings["height"])),
            order=np.arange(slots, dtype=np.uint16),
            instances=slots,
            oldest=np.full((entities, len(tables["cells"])), NOBODY, np.int16),
            events=cap * self._most_events,
        )


@dataclass(frozen=True, eq=False)
class Packed:
    """A program, and the way back from its numbers to the fortress."""

    fortress: Fortress
    program: Program
    nodes: list[Name]  # for each of the program's nodes
    edges: list[Name]  # for each of its edges


def pack(fortress: Fortress, rules: Rules | None = None) -> Packed:
    """Raises FormatError unless the fortress can run."""
    if rules is not None:
        fortress = replace(fortress, rules=rules)
    require_runnable(fortress)
    numbers = {entity.glyph: number for number, entity in enumerate(fortress.entities)}
    entities: list[Row] = []
    nodes: list[Row] = []
    edges: list[Row] = []
    node_names: list[Name] = []
    edge_names: list[Name] = []
    for entity in fortress.entities:
        first_node = len(nodes)
        entities.append((first_node, entity.solid, entity.alert))
        for number, tried in enumerate(entity.exits()):
            exits = len(edges), len(edges) + len(tried)
            nodes.append((*_node_row(entity.nodes[number], numbers), *exits))
            node_names.append((entity.glyph, number))
            for edge in map(entity.edges.__getitem__, tried):
                (part,) = edge.parts
                arguments = _arguments(part, numbers, "target", "n")
                edges.append(
                    (_CONDITION_CODES[part.name], *arguments, first_node + edge.destination)
                )
            edge_names += [(entity.glyph, edge) for edge in tried]
    starts = ((numbers[one.glyph], one.y * STRIDE + one.x) for one in fortress.instances)
    tables = {
        "settings": _settings(fortress),
        "entities": table_of(entities, layout.ENTITY),
        "nodes": table_of(nodes, layout.NODE),
        "edges": table_of(edges, layout.EDGE),
        "win": _goal(fortress.win, numbers),
        "lose": _goal(fortress.lose, numbers),
        "placements": table_of(starts, layout.PLACEMENT),
        "cells": _walls(fortress.map),
    }
    capacities = _capacities([node for entity in fortress.entities for node in entity.nodes])
    return Packed(fortress, Program(tables, *capacities), node_names, edge_names)


class ProgramBuilder:
    """Builds programs from arrays of numbers, for a search to which making a fortress is too slow.

    They have the map and settings of `blank`. Nothing is checked, so a search must keep to what a
    valid fortress could hold.
    """

    def __init__(
        self,
        blank: Fortress,
        glyphs: Sequence[str],
        nodes: Sequence[Node],
        conditions: Iterable[str],
    ) -> None:
        numbers = {glyph: number for number, glyph in enumerate(glyphs)}
        self._blank = pack(blank).program._tables
        self._nodes = table_of(((*_node_row(node, numbers), 0, 0) for node in nodes), layout.NODE)
        self._conditions = np.array([_CONDITION_CODES[name] for name in conditions])
        self._capacities = _capacities(nodes)

    def build(self, machines: Sequence[tuple[Table, Table]], placements: Table) -> Program:
        """A machine is its nodes, each a number in the builder's list, and its edges.

        An edge is a row of source, destination, condition, target and n. They stand by source, and
        then in the order tried. A placement is a row of entity, x and y.
        """
        node_counts, edge_counts = np.array(
            [(len(nodes), len(edges)) for nodes, edges in machines]
        ).T
        entities = np.zeros(len(machines), layout.ENTITY)
        entities["first_node"] = firsts = node_counts.cumsum() - node_counts
        offsets = firsts.repeat(edge_counts)
        source, destination, condition, target, n = np.concatenate([one for _, one in machines]).T
        edges = np.empty(len(source), layout.EDGE)
        edges["condition"] = self._conditions.take(condition)
        edges["target"] = target
        edges["n"] = n
        edges["destination"] = destination + offsets
        nodes = self._nodes.take(np.concatenate([one for one, _ in machines]))
        exits = np.bincount(source + offsets, minlength=len(nodes))
        nodes["end_edge"] = exits.cumsum()
        nodes["first_edge"] = nodes["end_edge"] - exits
        entity, x, y = placements.T
        starts = np.empty(len(entity), layout.PLACEMENT)
        starts["entity"] = entity
        starts["cell"] = y * STRIDE + x
        tables = {"entities": entities, "nodes": nodes, "edges": edges, "placements": starts}
        return Program({**self._blank, **tables}, *self._capacities)


def _capacities(nodes: Sequence[Node]) -> tuple[int, int]:
    """The most births and events in a turn. An action causes at most one of each."""
    births = (sum(action.has(Effect.CREATES) for action in node.actions) for node in nodes)
    return max(births, default=0), max((len(node.actions) for node in nodes), default=0)


def _arguments(phrase: Phrase, numbers: Mapping[str, int], *fields: str) -> list[int]:
    values = dict.fromkeys(fields, 0)
    for slot, value in phrase.arguments:
        values[slot.field] = numbers[value] if slot.type == "glyph" else value
    return list(values.values())


def _node_row(node: Node, numbers: Mapping[str, int]) -> Row:
    (action,) = node.actions
    code = _ACTION_CODES[action.word.plays or action.name]
    return code, node.listens, node.inert, *_arguments(action, numbers, "target")


def _settings(fortress: Fortress) -> Table:
    classic = fortress.rules == "classic"
    any_alert = any(entity.alert for entity in fortress.entities)
    row = classic, any_alert, fortress.height, fortress.population_cap, fortress.inactive_limit
    return np.array(row, layout.SETTINGS)


def _goal(goal: tuple[GoalTerm, ...], numbers: Mapping[str, int]) -> Table:
    rows = (
        (layout.GOAL_NAMES.index(term.name), *_arguments(term, numbers, "target", "on", "n"))
        for term in goal
    )
    return table_of(rows, layout.GOAL_TERM)


def _walls(rows: tuple[str, ...]) -> Table:
    drawing = "".join(row.ljust(STRIDE, WALL) for row in rows).encode()
    cells = np.zeros(len(drawing), layout.CELL)
    cells["blockers"] = cells["crowd"] = np.frombuffer(drawing, np.uint8) == ord(WALL)
    return cells
