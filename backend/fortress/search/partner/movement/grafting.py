"""Puts evolved modes in the place of some of an entity's nodes. The others stay as they are."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from fortress.model.edits.machines import reconnected, with_machine
from fortress.model.entity import Entity
from fortress.model.rules import Edge, Node
from fortress.model.vocabulary import Reads
from fortress.search.partner.breeding.tidying import tidied
from fortress.search.partner.movement.gaits import chores_of, gait_of, with_gait
from fortress.search.partner.movement.modes import Modes, Repertoire


@dataclass(frozen=True)
class GraftSite:
    entity: Entity
    nodes: Sequence[int]  # those to be replaced

    @classmethod
    def among(cls, entity: Entity, nodes: Sequence[int]) -> "GraftSite":
        """As many of these as can be replaced together, with nothing lost but their gaits."""
        leader = next((number for number in nodes if entity.nodes[number].moves), nodes[0])
        chores = chores_of(entity.nodes[leader])
        alike = [number for number in nodes if chores_of(entity.nodes[number]) == chores]
        acts = any(e.then and e.source in alike and e.destination in alike for e in entity.edges)
        return cls(entity, [leader] if acts else alike)

    @cached_property
    def is_timed(self) -> bool:
        """Whether it has a rule, such as for hunger, that moving between modes would put off."""
        kept = [e for e in self.entity.edges if e.source in self.nodes and not self._is_inner(e)]
        stays = Reads.STAY, Reads.STAY_UP_TO_N
        waits = any(rule.reads(what) for rule in (*kept, *self.entity.whenever) for what in stays)
        return waits or any(edge.certain for edge in kept)

    @cached_property
    def is_conditional(self) -> bool:
        """Whether it is left after each turn, unless one of the edges within it holds."""
        exits = (edge for edge in self.entity.edges if edge.destination not in self.nodes)
        return any(edge.source in self.nodes and edge.certain for edge in exits)

    @cached_property
    def has_standing_order(self) -> bool:
        """Whether one of its edges always holds, and does something."""
        return any(e.source in self.nodes and e.certain and e.then for e in self.entity.edges)

    def actions(self, glyphs: Sequence[str]) -> list[Node]:
        """Gaits: to wait, to wander as it did, and to chase or flee these; but none that stays."""
        had = [self.entity.nodes[number] for number in self.nodes]
        own = list(map(gait_of, had))
        strolls = any(action.word.without_target for node in own for action in node.actions)
        aimed = [Node(name, glyph) for glyph in glyphs for name in ("chase", "flee")]
        actions = dict.fromkeys([Node("idle"), *own, *([] if strolls else [Node("move")]), *aimed])
        staying = {str(self.entity.nodes[number]) for number in self._staying()} - {"idle"}
        staying -= set(map(str, had))
        return [action for action in actions if str(self._node_for(action)) not in staying]

    def inner_edges(self) -> list[Edge]:
        """Without their comments, which are no part of what is evolved."""
        inner = filter(self._is_inner, self.entity.edges)
        return [replace(edge, comment=None) for edge in inner]

    def filled(self, repertoire: Repertoire, modes: Modes) -> Entity:
        """Each mode has all the ways out that the site had. Every way in leads to the first."""
        before = [n for n in self._staying() if n < min(self.nodes)]
        after = [n for n in self._staying() if n not in before]
        first = len(before)
        count = len(modes.actions)
        places = {n: [first + mode for mode in range(count)] for n in self.nodes}
        places |= {n: [place] for place, n in enumerate(before)}
        places |= {n: [first + count + place] for place, n in enumerate(after)}
        fresh = [self._node_for(repertoire.actions[action]) for action in modes.actions]
        heirs = self._heirs(fresh, first)
        kept = {place: self.entity.nodes[number] for number, place in heirs.items()}
        nodes = [
            *(self.entity.nodes[n] for n in before),
            *(kept.get(first + mode, node) for mode, node in enumerate(fresh)),
            *(self.entity.nodes[n] for n in after),
        ]
        edges = []
        comments = {}
        for edge in self.entity.edges:
            # Of an edge's copies, the one at its own node has its comment, or else the first.
            home = heirs.get(edge.source, places[edge.source][0])
            to = places[edge.destination][0]
            if not self._is_inner(edge):
                bare = replace(edge, comment=None)
                is_loop = edge.source == edge.destination
                edges += [
                    reconnected(edge if n == home else bare, n, n if is_loop else to)
                    for n in places[edge.source]
                ]
            elif edge.source in heirs and edge.destination in heirs:
                comments[reconnected(edge, home, heirs[edge.destination]).key] = edge.comment
        rules = [
            reconnected(repertoire.conditions[t], first + a, first + b) for a, b, t in modes.rules
        ]
        edges += [replace(rule, comment=comments.get(rule.key)) for rule in rules]
        entity = _without_idle_loops(with_machine(self.entity, nodes, edges), rules)
        return tidied(entity, self.entity)

    def filled_with(self, action: Node) -> Entity:
        """One mode, which has every edge that the site had."""
        first = min(self.nodes)
        numbers = sorted([first, *self._staying()])
        places = dict.fromkeys(self.nodes, first) | {n: place for place, n in enumerate(numbers)}
        node = self._node_for(action)
        nodes = [node if number == first else self.entity.nodes[number] for number in numbers]
        edges = [reconnected(e, places[e.source], places[e.destination]) for e in self.entity.edges]
        return tidied(with_machine(self.entity, nodes, edges), self.entity)

    def _is_inner(self, edge: Edge) -> bool:
        """Whether it only leads from one mode to another."""
        return edge.source in self.nodes and edge.destination in self.nodes and not edge.then

    def _node_for(self, gait: Node) -> Node:
        had = [self.entity.nodes[number] for number in self.nodes]
        return with_gait(next((node for node in had if gait_of(node) == gait), had[0]), gait)

    def _heirs(self, actions: Sequence[Node], first: int) -> dict[int, int]:
        """For each of its nodes that lives on as a mode, its new number."""
        free = {first + mode: str(action) for mode, action in enumerate(actions)}
        heirs = {}
        for number in self.nodes:
            alike = [
                place for place, action in free.items() if action == str(self.entity.nodes[number])
            ]
            if alike:
                heirs[number] = alike[0]
                del free[alike[0]]
        return heirs

    def _staying(self) -> list[int]:
        return [number for number in range(len(self.entity.nodes)) if number not in self.nodes]


def _without_idle_loops(entity: Entity, rules: Sequence[Edge]) -> Entity:
    """One of these that leads back to its node does nothing, unless another is tried after it."""
    loops = {rule.key for rule in rules if rule.source == rule.destination}
    idle = set()
    for tried in entity.exits():
        idle |= set(takewhile(lambda n: entity.edges[n].key in loops, reversed(tried)))
    edges = (edge for n, edge in enumerate(entity.edges) if n not in idle or edge.comment)
    return replace(entity, edges=tuple(edges))
