"""All the genomes that a configuration allows: how to draw their parts, and what they mean."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from fortress.engine.builder import ProgramBuilder
from fortress.engine.programs import Program
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Placement, blank_map
from fortress.model.rules import Edge, Node
from fortress.model.vocabulary import ACTIONS, CONDITIONS
from fortress.search.config import Config
from fortress.search.evolution import genome
from fortress.search.evolution.genome import CONDITION_NAMES, ROW, Genome, Machine, Numbers

FIRST_PAPER = ("idle", "move", "die", "clone", "take", "chase", "push", "add", "transform")
IDLE = 0  # its number among a space's nodes


class Space:
    """`nodes` is each action with each target. A machine has at most one node from each *group*."""

    def __init__(self, config: Config, *, once_per_target: bool) -> None:
        self.config, self.glyphs = config, config.character
        usual = (*FIRST_PAPER, "move_wall") if once_per_target else FIRST_PAPER
        actions = list(dict.fromkeys(["idle", *(config.action_space or usual)]))
        self.nodes = [
            Node(action, target)
            for action in actions
            for target in (self.glyphs if ACTIONS[action].slot("target") else [None])
        ]
        kinds = [actions.index(node.action) for node in self.nodes]
        self._group_of = np.arange(len(kinds)) if once_per_target else np.array(kinds)
        _, self._group_starts, self._group_sizes = np.unique(
            self._group_of, return_index=True, return_counts=True
        )
        self.most_nodes = len(self._group_starts)  # in one machine
        self._least, self._spread = self._condition_ranges()
        self.blank = Fortress(
            rules="classic",
            inactive_limit=config.inactive_limit,
            map=blank_map(config.width, config.height),
        )
        choices = [node.actions[0] for node in self.nodes]
        self._builder = ProgramBuilder(self.blank, self.glyphs, choices, CONDITION_NAMES)

    def draw_nodes(self, rng: Generator, count: int, beside: Numbers) -> Numbers:
        """So many that a machine with these others lacks, or as many as there are."""
        free = np.ones(self.most_nodes, np.bool)
        free[self._group_of[beside]] = False
        groups = rng.permutation(free.nonzero()[0])[:count]
        nodes = self._group_starts[groups] + rng.random(len(groups)) * self._group_sizes[groups]
        return np.asarray(nodes, np.int16)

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
        return np.column_stack([entity, (y + 1) * ROW + x + 1])

    def program(self, one: Genome) -> Program:
        """What packing its fortress would give, without making that."""
        return self._builder.build(one.machines, _coordinates(one.placements))

    def fortress(self, one: Genome, name: str, seed: str) -> Fortress:
        entities = tuple(map(self._entity, self.glyphs, one.machines))
        placements = _coordinates(one.placements).tolist()
        instances = tuple(Placement(self.glyphs[entity], x, y) for entity, x, y in placements)
        return replace(self.blank, name=name, seed=seed, entities=entities, instances=instances)

    def _entity(self, glyph: str, machine: Machine) -> Entity:
        nodes = tuple(self.nodes[node] for node in machine.nodes.tolist())
        return Entity(glyph, nodes, tuple(self._edge(*row) for row in machine.edges.tolist()))

    def _edge(self, source: int, destination: int, condition: int, target: int, n: int) -> Edge:
        word = CONDITIONS[CONDITION_NAMES[condition]]
        glyph = self.glyphs[target] if word.slot("target") else None
        return Edge(
            source, destination, CONDITION_NAMES[condition], glyph, n if word.slot("n") else None
        )

    def _condition_ranges(self) -> tuple[Numbers, Numbers]:
        """For each condition on offer: the least code, target and n, and how many of each."""
        numbers = {"within": self.config.prox_range, "chance": (1, 100)}
        rows = []
        for name in self.config.edge_conditions:
            code = CONDITION_NAMES.index(name)
            word = CONDITIONS[name]
            targets = (0, len(self.glyphs) - 1) if word.slot("target") else (0, 0)
            n = numbers.get(name, self.config.step_range) if word.slot("n") else (0, 0)
            rows.append(((code, code), targets, n))
        ranges = np.array(rows, np.int16)
        return ranges[..., 0], ranges[..., 1] - ranges[..., 0] + 1


def _coordinates(placements: Numbers) -> Numbers:
    """[instance]: its entity, x and y."""
    rows = np.empty((len(placements), 3), np.int16)
    rows[:, 0] = placements[:, 0]
    np.divmod(placements[:, 1], ROW, out=(rows[:, 2], rows[:, 1]))
    return rows
