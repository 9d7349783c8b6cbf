"""Gives a machine the same rules about a rival as it has about the rival's teacher."""

from dataclasses import replace

from fortress.model.edits.machines import with_machine
from fortress.model.entity import Entity
from fortress.model.rules import Edge, Node
from fortress.model.vocabulary import Effect
from fortress.search.partner.breeding.tidying import tidied

_NEAR = 2, 5  # the distances at which it asks which of the two is nearer


def with_rules_about_rival(entity: Entity, teacher: str, rival: str, far: int) -> Entity:
    """Each node and edge about the teacher gains a twin. `far` is more steps than the map has.

    Where it turns to the teacher whatever the distance, it turns to the nearer of the two.
    """
    if teacher not in entity.mentions:
        return entity
    return _Twinning(entity, teacher, rival, far).result()


def _copy(edge: Edge, source: int, destination: int) -> Edge:
    return replace(edge, source=source, destination=destination, comment=None)


class _Twinning:
    def __init__(self, entity: Entity, teacher: str, rival: str, far: int) -> None:
        self._entity, self._teacher, self._rival, self._far = entity, teacher, rival, far
        self._nodes = list(entity.nodes)
        self._twins: dict[int, int] = {}
        self._pauses: dict[int, int] = {}  # for a node, the one at which it chooses a target
        for number, node in enumerate(entity.nodes):
            if teacher in node.glyphs and not node.has(Effect.CREATES):
                self._twins[number] = self._added(Node.of(node.map_glyphs(self._to_rival).actions))
        self._timed = {
            edge.source for edge in entity.edges if any(part.word.reads for part in edge.parts)
        }
        self._edges: list[Edge] = []
        self._choices: list[Edge] = []  # these go last, so as to yield to the machine's own edges

    def result(self) -> Entity:
        for edge in self._entity.edges:
            if self._teacher in edge.glyphs:
                self._add_for_both(edge)
            else:
                self._add(edge)
        moved_on = self._timed | {edge.source for edge in self._entity.edges if edge.certain}
        for number, twin in self._twins.items():
            # It would stay at this node, even once its target is gone.
            if number not in moved_on:
                self._choose(number, number)
                self._choose(twin, number)
                self._edges.append(Edge(twin, number, "none"))
        for number, pause in self._pauses.items():
            self._pause(pause, number)
        machine = with_machine(self._entity, self._nodes, [*self._edges, *self._choices])
        return tidied(machine, self._entity)

    def _add_for_both(self, edge: Edge) -> None:
        """At each node it asks first about the one that it is already with_rules_about_rival."""
        about_rival = edge.map_glyphs(self._to_rival)
        to = self._twins.get(edge.destination, edge.destination)
        self._edges += [edge, _copy(about_rival, edge.source, to)]
        if (twin := self._twins.get(edge.source)) is not None:
            self._edges.append(_copy(about_rival, twin, to))
            self._edges.append(_copy(edge, twin, edge.destination))

    def _add(self, edge: Edge) -> None:
        twin = self._twins.get(edge.source)
        to = edge.destination
        copies = [] if twin is None else [_copy(edge, twin, to)]
        took = self._entity.nodes[edge.source].has(Effect.REMOVES)
        if to not in self._twins:
            self._edges += [edge, *copies]
        elif twin is not None and to != edge.source and not took:
            # It goes on with the same one, as from chasing to taking.
            self._edges += [edge, replace(copies[0], destination=self._twins[to])]
        elif edge.fallback and edge.source not in self._timed:
            for way in (edge, *copies):
                self._choose(way.source, to)
                self._edges.append(way)
        elif to == edge.source:
            self._edges += [edge, replace(copies[0], destination=self._twins[to])]
        else:
            # Asking for the nearer here would come before this edge, or before a timer.
            if to not in self._pauses:
                self._pauses[to] = self._added(Node("idle"))
            self._edges += [replace(way, destination=self._pauses[to]) for way in (edge, *copies)]

    def _pause(self, pause: int, number: int) -> None:
        """It reacts to a touch there as it would have at the node."""
        touches = [e for e in self._edges if e.source == number and e.contacts]
        self._edges += [_copy(e, pause, e.destination) for e in touches]
        self._choose(pause, number)
        self._edges.append(Edge(pause, number, "none"))

    def _choose(self, source: int, number: int) -> None:
        for reach in (*_NEAR, self._far):
            self._choices.append(Edge(source, number, "within", self._teacher, reach))
            self._choices.append(Edge(source, self._twins[number], "within", self._rival, reach))

    def _to_rival(self, glyph: str) -> str:
        return self._rival if glyph == self._teacher else glyph

    def _added(self, node: Node) -> int:
        self._nodes.append(node)
        return len(self._nodes) - 1
