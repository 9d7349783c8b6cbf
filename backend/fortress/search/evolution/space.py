"""All the genomes that a configuration allows: how to draw their parts, and what they mean."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from fortress.engine.kernel import layout
from fortress.engine.kernel.layout import STRIDE, Program
from fortress.engine.packing import ACTION_CODES, CONDITION_CODES, pack
from fortress.model.fortress import Edge, Entity, Fortress, Node, Placement, blank_map
from fortress.model.vocabulary import ACTIONS, CONDITIONS
from fortress.search.config import Config
from fortress.search.evolution import genome
from fortress.search.evolution.genome import Genome, Machine, Numbers

FIRST_PAPER = ("idle", "move", "die", "clone", "take", "chase", "push", "add", "transform")
CONDITION_NAMES = sorted(CONDITIONS, key=CONDITION_CODES.__getitem__)
_TESTS = [(name, CONDITIONS[name].targeted, CONDITIONS[name].bounds) for name in CONDITION_NAMES]
IDLE = 0  # the number of its deed


class Space:
    """A *deed* is an action with its target. A machine has at most one deed from each *slot*."""

    def __init__(self, config: Config, *, once_per_target: bool) -> None:
        self.config, self.glyphs = config, config.character
        usual = (*FIRST_PAPER, "move_wall") if once_per_target else FIRST_PAPER
        actions = list(dict.fromkeys(["idle", *(config.action_space or usual)]))
        self.deeds = [
            Node(action, target)
            for action in actions
            for target in (self.glyphs if ACTIONS[action].targeted else [None])
        ]
        kinds = [actions.index(deed.action) for deed in self.deeds]
        self._slot_of = np.arange(len(kinds)) if once_per_target else np.array(kinds)
        _, self._first_deed, self._deed_count = np.unique(
            self._slot_of, return_index=True, return_counts=True
        )
        self.most_nodes = len(self._first_deed)  # in one machine
        self._least, self._spread = self._test_ranges()
        self.blank = Fortress(
            rules="classic",
            inactive_limit=config.inactive_limit,
            map=blank_map(config.width, config.height),
        )
        self._blank_program = pack(self.blank).program
        self._node_rows = np.array([self._node_row(deed) for deed in self.deeds], layout.NODE)

    def draw_deeds(self, rng: Generator, count: int, beside: Numbers) -> Numbers:
        """So many that a machine with these others lacks, or as many as there are."""
        free = np.ones(self.most_nodes, np.bool)
        free[self._slot_of[beside]] = False
        slots = rng.permutation(free.nonzero()[0])[:count]
        deeds = self._first_deed[slots] + rng.random(len(slots)) * self._deed_count[slots]
        return np.asarray(deeds, np.int16)

    def draw_edges(self, rng: Generator, sources: Numbers, destinations: Numbers) -> Numbers:
        kinds = (rng.random(len(sources)) * len(self._least)).astype(np.intp)
        edges = np.empty((len(sources), 5), np.int16)
        edges[:, genome.SOURCE], edges[:, genome.DESTINATION] = sources, destinations
        offsets = (rng.random((len(sources), 3)) * self._spread[kinds]).astype(np.int16)
        edges[:, genome.CONDITION :] = self._least[kinds] + offsets
        return edges

    def draw_placements(self, rng: Generator, count: int) -> Numbers:
        spans = len(self.glyphs), self.config.width - 2, self.config.height - 2
        entity, x, y = (rng.random((count, 3)) * spans).astype(np.int16).T
        return np.column_stack([entity, (y + 1) * STRIDE + x + 1])

    def program(self, one: Genome) -> Program:
        """What packing its fortress would give, without making that."""
        sizes = np.array([(len(nodes), len(edges)) for nodes, edges in one.machines])
        entities = np.zeros(len(sizes), layout.ENTITY)
        entities["first_node"] = firsts = sizes[:, 0].cumsum() - sizes[:, 0]
        rows = np.concatenate([machine.edges for machine in one.machines])
        offsets = firsts.repeat(sizes[:, 1])
        edges = np.empty(len(rows), layout.EDGE)
        edges["condition"], edges["target"], edges["n"] = rows.T[genome.CONDITION :]
        edges["destination"] = rows[:, genome.DESTINATION] + offsets
        nodes = self._node_rows.take(np.concatenate([machine.nodes for machine in one.machines]))
        exits = np.bincount(rows[:, genome.SOURCE] + offsets, minlength=len(nodes))
        nodes["end_edge"] = exits.cumsum()
        nodes["first_edge"] = nodes["end_edge"] - exits
        placements = one.placements.view(layout.PLACEMENT).reshape(-1)
        return self._blank_program._replace(
            entities=entities, nodes=nodes, edges=edges, placements=placements
        )

    def fortress(self, one: Genome, name: str, seed: str) -> Fortress:
        entities = tuple(map(self._entity, self.glyphs, one.machines))
        instances = tuple(
            Placement(self.glyphs[entity], cell % STRIDE, cell // STRIDE)
            for entity, cell in one.placements.tolist()
        )
        return replace(self.blank, name=name, seed=seed, entities=entities, instances=instances)

    def _entity(self, glyph: str, machine: Machine) -> Entity:
        edges = tuple(
            Edge(source, to, name, self.glyphs[target] if targeted else None, n if bounds else None)
            for source, to, code, target, n in machine.edges.tolist()
            for name, targeted, bounds in [_TESTS[code]]
        )
        return Entity(glyph, tuple(self.deeds[deed] for deed in machine.nodes.tolist()), edges)

    def _node_row(self, deed: Node) -> tuple[int, ...]:
        target = 0 if deed.target is None else self.glyphs.index(deed.target)
        return ACTION_CODES[deed.action], bool(ACTIONS[deed.action].plays), target, 0, 0

    def _test_ranges(self) -> tuple[Numbers, Numbers]:
        """For each condition on offer: the least code, target and n, and how many of each."""
        config = self.config
        numbers = {"within": config.prox_range, "chance": (1, 100)}
        ranges = np.array(
            [
                (
                    (CONDITION_CODES[name],) * 2,
                    (0, len(self.glyphs) - 1) if CONDITIONS[name].targeted else (0, 0),
                    numbers.get(name, config.step_range) if CONDITIONS[name].bounds else (0, 0),
                )
                for name in config.edge_conditions
            ],
            np.int16,
        )
        return ranges[..., 0], ranges[..., 1] - ranges[..., 0] + 1
