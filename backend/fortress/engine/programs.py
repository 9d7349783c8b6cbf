"""Turns a fortress into the stepper's tables, and works out how much room a run of it needs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from fortress.compiling.records import NOBODY, Table, table_of
from fortress.engine.assembly import Assembler, Name, instruction_table, names_in
from fortress.engine.codes import AUTOPILOT
from fortress.engine.inputs import KEYS
from fortress.engine.kernel import layout
from fortress.engine.kernel.fuel import FULL_TANK
from fortress.engine.kernel.layout import STRIDE, Place, RunState
from fortress.model.characters import FLOOR
from fortress.model.checks.validation import require_runnable
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Level, Rules
from fortress.model.phrases import Action, Value
from fortress.model.vocabulary import LIMITS, Effect

_STEP_COST = 16  # in units of fuel: a step may look through every row of the map
_FRESH_RUN = np.zeros((), layout.RUN)
_FRESH_RUN["fuel"] = FULL_TANK


class Needs(NamedTuple):
    """The most that one turn can do, and what else a run needs room for."""

    steps: int  # instructions and operations
    births: int
    events: int
    said: int = 0  # values in one text
    own_numbers: int = 0
    fields: int = 0


@dataclass(frozen=True, eq=False)
class Program:
    """A level of a fortress as tables, which only the engine reads. Runs can share one."""

    _tables: Mapping[str, Table]  # by their names in RunState
    _needs: Needs

    @property
    def node_count(self) -> int:
        return len(self._tables["nodes"])

    @property
    def edge_count(self) -> int:
        return len(self._tables["edges"])

    @property
    def longest_turn(self) -> int:
        """The most actions, parts and operations that one turn can go through."""
        return self._needs.steps

    def new_state(
        self, starts: Mapping[int, int] | None = None, *, lists_events: bool = True
    ) -> RunState:
        """With no one in it yet, on autopilot. `starts` are by the world numbers' places."""
        tables, needs = self._tables, self._needs
        entities = len(tables["entities"])
        cells = len(tables["cells"])
        height = len(tables["floor"])
        settings = tables["settings"][()]
        # A tick begins with at most `cap` instances, and only those take a turn in it. Creating
        # stops at twice that, but each of them may still transform.
        cap = int(settings["cap"])
        slots = cap * min(1 + needs.births, 3)
        events = min(cap * needs.events, LIMITS.events) if lists_events else 0
        state = RunState.allocate(
            **tables,
            run=_FRESH_RUN,
            population=entities,
            first_population=entities,
            slot_sums=entities,
            stacked=entities,
            keys=np.full(entities, AUTOPILOT, np.uint8),
            numbers=len(tables["starts"]),
            stack=LIMITS.operands + 1,
            inherited=LIMITS.own_numbers,
            instances=slots,
            visited_nodes=self.node_count,
            visited_edges=self.edge_count,
            rows=(entities, height),
            free_rows=height,
            order=np.arange(slots, dtype=np.uint16),
            shuffled=cap if settings["shuffled"] else 0,
            own=(slots, needs.own_numbers),
            oldest=np.full((entities, cells), NOBODY, np.int16),
            fields=np.full((needs.fields, cells), NOBODY, np.int16),
            field_rows=(needs.fields, 2 * height),
            queue=cells if needs.fields else 0,
            said=events * needs.said,
            events=events + 1,
        )
        state.settings["turn_cost"] = cost = _STEP_COST * needs.steps
        state.settings["has_long_turns"] = cost * cap > FULL_TANK
        for number, start in (starts or {}).items():
            state.starts[number] = start
        return state


@dataclass(frozen=True, eq=False)
class Packed:
    """A program, and the way back from its numbers to the fortress."""

    fortress: Fortress
    level: int
    program: Program
    nodes: list[Name]  # for each of the program's nodes
    edges: list[Name]  # for each of its edges
    texts: list[str]  # what may be said, and the sounds
    values: list[tuple[int, bool]]  # those that `pack` was given, as `Assembler.value` has them

    def at_level(self, level: int) -> "Packed":
        """Quick, since the rules are the same."""
        program = self.program
        tables = {**program._tables, **_level_tables(self.fortress, level)}
        return replace(self, level=level, program=replace(program, _tables=tables))

    def starts(self, given: Iterable[tuple[str, int]]) -> dict[int, int]:
        """Every world number's start, by its place: as given by its name, or else its own."""
        chosen = dict(given)
        numbers = enumerate(self.fortress.numbers)
        return {place: chosen.get(one.name, int(str(one.start))) for place, one in numbers}


def pack(
    fortress: Fortress, rules: Rules | None = None, level: int = 1, values: Iterable[Value] = ()
) -> Packed:
    """Raises FormatError unless the fortress can run, and ValueError if it lacks the level."""
    if rules is not None:
        fortress = replace(fortress, rules=rules)
    require_runnable(fortress)
    numbers = {entity.glyph: number for number, entity in enumerate(fortress.entities)}
    assembler = Assembler(fortress, numbers)
    win, lose = (
        instruction_table(map(assembler.instruction, goal))
        for goal in (fortress.win, fortress.lose)
    )
    assembled = [assembler.value(value) for value in values]
    scatter = []
    for line in fortress.scatter:
        count, is_code = (0, False) if line.count == "rest" else assembler.value(line.count)
        scatter.append((count, numbers[line.glyph], is_code, line.count == "rest"))
    for entity in fortress.entities:
        assembler.add_entity(entity)
    entities = table_of(assembler.entities, layout.ENTITY)
    entities["field"] = NOBODY
    entities["field"][assembler.sought] = range(len(assembler.sought))
    tables = {
        "entities": entities,
        "starts": np.array([number.start for number in fortress.numbers], np.int32),
        "nodes": table_of(assembler.nodes, layout.NODE),
        "edges": table_of(assembler.edges, layout.EDGE),
        "code": assembler.code(),
        "operations": table_of(assembler.operations, layout.OPERATION),
        "declarations": table_of(assembler.declarations, layout.DECLARATION),
        "win": win,
        "lose": lose,
        "scatter": table_of(scatter, layout.SCATTER),
        **_level_tables(fortress, level),
    }
    program = Program(tables, _needs(fortress, assembler))
    names = assembler.node_names, assembler.edge_names
    return Packed(fortress, level, program, *names, assembler.texts, assembled)


def _needs(fortress: Fortress, assembler: Assembler) -> Needs:
    """An action causes at most one birth and one event."""
    turns = [_longest_turn(entity) for entity in fortress.entities]
    return Needs(
        steps=assembler.longest_turn,
        births=max((births for births, _ in turns), default=0),
        events=max((events for _, events in turns), default=0),
        said=max((len(names_in(text)) for text in assembler.texts), default=0),
        own_numbers=max((len(entity.numbers) for entity in fortress.entities), default=0),
        fields=len(assembler.sought),
    )


def _longest_turn(entity: Entity) -> tuple[int, int]:
    """The most actions that create, and the most in all: a node's, each rule's and an edge's."""
    choices: list[list[Sequence[Action]]] = [
        [node.actions for node in entity.nodes],
        [[action for rule in entity.whenever for action in rule.then]],
        [edge.then for edge in entity.edges if edge.then],
    ]
    births = sum(max(map(_births, lists), default=0) for lists in choices)
    return births, sum(max(map(len, lists), default=0) for lists in choices)


def _births(actions: Sequence[Action]) -> int:
    return sum(action.has(Effect.CREATES) and not action.has(Effect.BECOMES) for action in actions)


def _settings(fortress: Fortress, number: int) -> Table:
    level = fortress.level(number)
    row = (
        fortress.rules == "classic",
        fortress.wrap,
        fortress.turns == "shuffled",
        any(entity.alert for entity in fortress.entities),
        False,
        0,
        level.width,
        level.height,
        level.population_cap,
        fortress.inactive_limit,
        number,
        len(KEYS) if fortress.rules_version > 1 and fortress.has_action_key else len(KEYS) - 1,
    )
    return np.array(row, layout.SETTINGS)


def _level_tables(fortress: Fortress, number: int) -> dict[str, Table]:
    level = fortress.level(number)
    numbers = {entity.glyph: place for place, entity in enumerate(fortress.entities)}
    drawing = "".join(row.ljust(STRIDE) for row in level.map).encode()
    is_floor = np.frombuffer(drawing, np.uint8) == ord(FLOOR)
    cells = np.zeros(len(drawing), layout.CELL)
    cells["blockers"] = cells["crowd"] = ~is_floor
    facings = {place.name.lower(): place.value for place in Place}
    starts = (
        (numbers[one.glyph], facings[one.facing], one.y * STRIDE + one.x) for one in level.instances
    )
    return {
        "settings": _settings(fortress, number),
        "placements": table_of(starts, layout.PLACEMENT),
        "cells": cells,
        "floor": np.packbits(is_floor, bitorder="little").view("<i8"),
        "beyond": _torus(level) if fortress.wrap else np.empty(0, np.uint16),
    }


def _torus(level: Level) -> Table:
    """A step into the border comes to the cell inside the opposite one."""
    y, x = np.indices((level.height, STRIDE))
    cells = ((y - 1) % (level.height - 2) + 1) * STRIDE + (x - 1) % (level.width - 2) + 1
    return np.asarray(cells, np.uint16).ravel()
