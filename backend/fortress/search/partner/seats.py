"""Puts evolved modes in the place of some of an entity's nodes. The others stay as they are."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from fortress.model.editing import between, wired
from fortress.model.fortress import Edge, Entity, Node
from fortress.model.vocabulary import ACTIONS
from fortress.search.partner.modes import Modes, Repertoire
from fortress.search.partner.tidying import tidied


@dataclass(frozen=True)
class Seat:
    entity: Entity
    nodes: Sequence[int]  # those to be replaced

    @cached_property
    def is_timed(self) -> bool:
        """Whether it has a way out, such as hunger, that moving between modes would put off."""
        exits = (edge for edge in self.entity.edges if edge.destination not in self.nodes)
        return any(e.source in self.nodes and (e.certain or e.condition == "after") for e in exits)

    @cached_property
    def is_conditional(self) -> bool:
        """Whether it is left after each turn, unless one of the edges within it holds."""
        exits = (edge for edge in self.entity.edges if edge.destination not in self.nodes)
        return any(edge.source in self.nodes and edge.certain for edge in exits)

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
        """Without their comments, which are no part of what is evolved."""
        inner = (
            e for e in self.entity.edges if e.source in self.nodes and e.destination in self.nodes
        )
        return [replace(edge, comment=None) for edge in inner]

    def filled(self, repertoire: Repertoire, modes: Modes) -> Entity:
        """Each mode has all the ways out that the seat had. Every way in leads to the first."""
        before = [n for n in self._staying() if n < min(self.nodes)]
        after = [n for n in self._staying() if n not in before]
        first, count = len(before), len(modes.deeds)
        places = {n: [first + mode for mode in range(count)] for n in self.nodes}
        places |= {n: [place] for place, n in enumerate(before)}
        places |= {n: [first + count + place] for place, n in enumerate(after)}
        heirs = self._heirs([repertoire.deeds[deed] for deed in modes.deeds], first)
        kept = {place: self.entity.nodes[number] for number, place in heirs.items()}
        nodes = [
            *(self.entity.nodes[n] for n in before),
            *(kept.get(first + m, repertoire.deeds[deed]) for m, deed in enumerate(modes.deeds)),
            *(self.entity.nodes[n] for n in after),
        ]
        edges, comments = [], {}
        for edge in self.entity.edges:
            # Of an edge's copies, the one at its own node has its comment, or else the first.
            home, to = heirs.get(edge.source, places[edge.source][0]), places[edge.destination][0]
            if edge.source not in self.nodes or edge.destination not in self.nodes:
                bare = replace(edge, comment=None)
                edges += [between(edge if n == home else bare, n, to) for n in places[edge.source]]
            elif edge.source in heirs and edge.destination in heirs:
                comments[home, heirs[edge.destination], str(edge)] = edge.comment
        rules = [between(repertoire.tests[t], first + a, first + b) for a, b, t in modes.rules]
        edges += [replace(rule, comment=comments.get(rule.key)) for rule in rules]
        return tidied(wired(self.entity, nodes, edges), self.entity)

    def filled_with(self, deed: Node) -> Entity:
        """One mode, which has every edge that the seat had."""
        first = min(self.nodes)
        numbers = sorted([first, *self._staying()])
        places = dict.fromkeys(self.nodes, first) | {n: place for place, n in enumerate(numbers)}
        nodes = [deed if number == first else self.entity.nodes[number] for number in numbers]
        edges = [between(e, places[e.source], places[e.destination]) for e in self.entity.edges]
        return tidied(wired(self.entity, nodes, edges), self.entity)

    def _heirs(self, deeds: Sequence[Node], first: int) -> dict[int, int]:
        """For each of its nodes that lives on as a mode, its new number."""
        free = {first + mode: str(deed) for mode, deed in enumerate(deeds)}
        heirs = {}
        for number in self.nodes:
            alike = [
                place for place, deed in free.items() if deed == str(self.entity.nodes[number])
            ]
            if alike:
                heirs[number] = alike[0]
                del free[alike[0]]
        return heirs

    def _staying(self) -> list[int]:
        return [number for number in range(len(self.entity.nodes)) if number not in self.nodes]
