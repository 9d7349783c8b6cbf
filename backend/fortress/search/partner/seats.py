"""Puts evolved modes in the place of some of an entity's nodes. The others stay as they are."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from fortress.model.editing import between, pruned, wired
from fortress.model.fortress import Edge, Entity, Node
from fortress.model.vocabulary import ACTIONS
from fortress.search.partner.modes import Modes, Repertoire


@dataclass(frozen=True)
class Seat:
    entity: Entity
    nodes: Sequence[int]  # those to be replaced

    @cached_property
    def is_timed(self) -> bool:
        """Whether it has a way out, such as hunger, that moving between modes would put off."""
        exits = (edge for edge in self.entity.edges if edge.destination not in self.nodes)
        return any(e.source in self.nodes and (e.certain or e.condition == "after") for e in exits)

    def deeds(self, glyphs: Sequence[str]) -> list[Node]:
        """To wait, to wander as it did, and to chase or flee these; but none that stays."""
        had = [self.entity.nodes[number] for number in self.nodes]
        own = [Node(ACTIONS[node.action].plays or node.action, node.target) for node in had]
        strolls = any(node.action in ("move_wall", "push") for node in own)
        aimed = [Node(action, glyph) for glyph in glyphs for action in ("chase", "flee")]
        deeds = dict.fromkeys([Node("idle"), *own, *([] if strolls else [Node("move")]), *aimed])
        staying = {str(self.entity.nodes[number]) for number in self._staying()} - {"idle"}
        return [deed for deed in deeds if str(deed) not in staying]

    def inner_edges(self) -> list[Edge]:
        return [
            e for e in self.entity.edges if e.source in self.nodes and e.destination in self.nodes
        ]

    def filled(self, repertoire: Repertoire, modes: Modes) -> Entity:
        """Each mode has all the ways out that the seat had. Every way in leads to the first."""
        before = [n for n in self._staying() if n < min(self.nodes)]
        after = [n for n in self._staying() if n not in before]
        first, count = len(before), len(modes.deeds)
        places = {n: [first + mode for mode in range(count)] for n in self.nodes}
        places |= {n: [place] for place, n in enumerate(before)}
        places |= {n: [first + count + place] for place, n in enumerate(after)}
        nodes = [
            *(self.entity.nodes[n] for n in before),
            *(repertoire.deeds[deed] for deed in modes.deeds),
            *(self.entity.nodes[n] for n in after),
        ]
        inner = self.inner_edges()
        edges = [
            between(edge, source, places[edge.destination][0])
            for edge in self.entity.edges
            if edge not in inner
            for source in places[edge.source]
        ]
        edges += [between(repertoire.tests[t], first + a, first + b) for a, b, t in modes.rules]
        return pruned(wired(self.entity, nodes, edges))

    def _staying(self) -> list[int]:
        return [number for number in range(len(self.entity.nodes)) if number not in self.nodes]
