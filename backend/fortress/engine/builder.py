"""Builds programs from arrays of numbers, for a search to which making a fortress is too slow."""

from collections.abc import Iterable, Sequence

import numpy as np

from fortress.compiling.records import NOBODY, Table
from fortress.engine.assembly import INSTRUCTION_BYTES, Assembler, Instruction, instruction_table
from fortress.engine.kernel import layout
from fortress.engine.kernel.layout import STOP, STRIDE
from fortress.engine.programs import Needs, Program, pack
from fortress.model.fortress import Fortress
from fortress.model.phrases import Action, Condition

_RESERVED = instruction_table([Instruction(), Instruction()])


class ProgramBuilder:
    """Its programs have the map and settings of `blank`, and are of version 1, with no one alert.

    Nothing is checked, so a search must keep to what a valid fortress could hold.
    """

    def __init__(
        self,
        blank: Fortress,
        glyphs: Sequence[str],
        actions: Sequence[Action],
        conditions: Iterable[str],
    ) -> None:
        assembler = Assembler(blank, glyphs)
        self._blank = pack(blank).program._tables
        self._listens = np.array([bool(action.word.plays) for action in actions])
        self._is_inert = np.array([action.word.inert for action in actions])
        self._actions = _templates(assembler, actions)
        self._conditions = _templates(assembler, [Condition(name, n=0) for name in conditions])

    def build(self, machines: Sequence[tuple[Table, Table]], placements: Table) -> Program:
        """A machine is its nodes, each the number of one of the builder's actions, and its edges.

        An edge is a row of source, destination, condition, target and n. They stand by source, and
        then in the order tried. A placement is a row of entity, x and y.
        """
        node_counts, edge_counts = np.array(
            [(len(nodes), len(edges)) for nodes, edges in machines]
        ).T
        entities = np.zeros(len(machines), layout.ENTITY)
        entities["first_node"] = firsts = node_counts.cumsum() - node_counts
        offsets = firsts.repeat(edge_counts)
        actions = np.concatenate([nodes for nodes, _ in machines])
        source, destination, condition, target, n = np.concatenate([one for _, one in machines]).T
        edges = np.empty(len(source), layout.EDGE)
        edges["destination"], edges["contact"] = destination + offsets, NOBODY

        # The code is an instruction for each node, and then one for each edge.
        pieces = (
            _RESERVED.view(INSTRUCTION_BYTES),
            self._actions.take(actions),
            self._conditions.take(condition),
        )
        code = np.concatenate(pieces).view(layout.INSTRUCTION)
        first_part = len(_RESERVED) + len(actions)
        exits = np.bincount(source + offsets, minlength=len(actions))
        ends = exits.cumsum()
        nodes = np.zeros(len(actions), layout.NODE)
        reactions = np.where(exits, first_part + ends - exits, STOP)
        nodes["react"] = nodes["edges"] = code["onward"][len(_RESERVED) : first_part] = reactions
        nodes["start"] = np.where(
            self._is_inert[actions], reactions, np.arange(len(_RESERVED), first_part)
        )
        nodes["listens"] = self._listens[actions]
        parts = code[first_part:]
        parts["target"], parts["a"], parts["edge"] = target, n, np.arange(len(parts))
        parts["otherwise"] = np.arange(first_part + 1, len(code) + 1)
        parts["otherwise"][ends[exits > 0] - 1] = STOP

        tables = {"entities": entities, "nodes": nodes, "edges": edges, "code": code}
        return Program(
            {**self._blank, **tables, "placements": _placed(placements)},
            Needs(int(exits.max()) + 1, 1, 1),
        )


def _templates(assembler: Assembler, phrases: Sequence[Action] | Sequence[Condition]) -> Table:
    table = instruction_table(map(assembler.instruction, phrases))
    table["is_last"] = True
    return table.view(INSTRUCTION_BYTES)


def _placed(placements: Table) -> Table:
    entity, x, y = placements.T
    table = np.empty(len(entity), layout.PLACEMENT)
    table["entity"], table["facing"], table["cell"] = entity, layout.RIGHT, y * STRIDE + x
    return table
