"""Gives a machine the same rules about a rival as it has about the rival's teacher."""

from dataclasses import replace

from fortress.model.edits.machines import with_machine
from fortress.model.entity import Entity
from fortress.model.phrases import Condition, Expression
from fortress.model.rules import Edge, Node, Reaction
from fortress.model.vocabulary import Effect
from fortress.search.partner.breeding.tidying import tidied
from fortress.search.partner.teaching.counterparts import ENDINGS, Counterparts

_NEAR = 2, 5  # the distances at which it asks which of the two is nearer


def with_rules_about_rival(entity: Entity, pair: Counterparts, far: int) -> Entity:
    """Each line about the teacher gains a twin. `far` is more steps than the map has.

    Where it turns to the teacher whatever the distance, it turns to the nearer of the two.
    """
    if pair.teacher not in entity.mentions:
        return entity
    rules = [
        one
        for rule in entity.whenever
        for one in (_for_both(rule, pair) if pair.is_about_teacher(rule) else [rule])
    ]
    return _Twinning(replace(entity, whenever=tuple(rules)), pair, far).result()


def _for_both(rule: Reaction, pair: Counterparts) -> tuple[Reaction, Reaction]:
    """The rule and its twin. Unless it finds whom it is about, it goes by the nearer."""
    twin = replace(rule.map_phrases(pair.about_rival), comment=None)
    finds = [part for part in rule.parts if pair.teacher in part.own_glyphs and not part.negated]
    # Of two edges only one is followed, but both of two whenever rules are.
    is_plain = any(isinstance(rule, Edge) or one.is_contact or one.place for one in finds)
    if is_plain:
        return rule, twin
    mine, its = (Expression("distance", target=glyph) for glyph in (pair.teacher, pair.rival))
    twin = _asking_first(twin, Condition("<", left=its, right=mine))
    if any(action.effects & ENDINGS for action in rule.then):
        return rule, twin  # no rival may shield the player from it
    return _asking_first(rule, Condition("<=", left=mine, right=its)), twin


def _asking_first(rule: Reaction, first: Condition) -> Reaction:
    parts = first, *(part for part in rule.parts if not part.word.fallback or part.negated)
    return rule.with_parts(parts) if isinstance(rule, Edge) else replace(rule, parts=parts)


def _copy(edge: Edge, source: int, destination: int) -> Edge:
    return replace(edge, source=source, destination=destination, comment=None)


class _Twinning:
    def __init__(self, entity: Entity, pair: Counterparts, far: int) -> None:
        self._entity, self._pair, self._far = entity, pair, far
        self._teacher, self._rival = pair.teacher, pair.rival
        self._nodes = list(entity.nodes)
        self._twins: dict[int, int] = {}
        self._pauses: dict[int, int] = {}  # for a node, the one at which it chooses a target
        self._aimed = [n for n, node in enumerate(entity.nodes) if pair.is_about_teacher(node)]
        for number in dict.fromkeys([*self._aimed, *self._sequels()]):
            self._twins[number] = self._added(self._about_rival(number))
        self._timed = {
            edge.source for edge in entity.edges if any(part.word.reads for part in edge.parts)
        }
        self._edges: list[Edge] = []
        self._choices: list[Edge] = []  # these go last, so as to yield to the machine's own edges

    def result(self) -> Entity:
        # A `none` edge that gains a question must still be tried last.
        for edge in sorted(self._entity.edges, key=self._is_last_resort):
            if self._pair.is_about_teacher(edge):
                self._add_for_both(edge)
            else:
                self._add(edge)
        moved_on = self._timed | {edge.source for edge in self._entity.edges if edge.certain}
        for number in self._aimed:
            # It would stay at this node, even once its target is gone.
            if number not in moved_on:
                twin = self._twins[number]
                self._choose(number, number)
                self._choose(twin, number)
                self._edges.append(Edge(twin, number, "none"))
        for number, pause in self._pauses.items():
            self._pause(pause, number)
        machine = with_machine(self._entity, self._nodes, [*self._edges, *self._choices])
        return tidied(machine, self._entity)

    def _is_last_resort(self, edge: Edge) -> bool:
        return edge.fallback and self._pair.is_about_teacher(edge)

    def _sequels(self) -> list[int]:
        """The nodes that an edge about the teacher leads through, up to one that scores or ends."""
        edges = self._entity.edges
        onward = {edge.source: edge.destination for edge in edges if edge.certain}
        sequels = []
        for edge in filter(self._pair.is_about_teacher, edges):
            trail: list[int] = []
            number = edge.destination
            while number != edge.source and number not in trail:
                trail.append(number)
                node = self._entity.nodes[number]
                differs = self._about_rival(number).actions != node.actions
                if differs and self._teacher not in node.glyphs:
                    sequels += trail
                number = onward.get(number, number)
        return sequels

    def _about_rival(self, number: int) -> Node:
        return Node.of(self._entity.nodes[number].map_phrases(self._pair.about_rival).actions)

    def _add_for_both(self, edge: Edge) -> None:
        """At each node it asks first about the one that it is already dealing with."""
        edge, about_rival = _for_both(edge, self._pair)
        to = self._twins.get(edge.destination, edge.destination)
        self._edges += [edge, _copy(about_rival, edge.source, to)]
        if (twin := self._twins.get(edge.source)) is not None:
            self._edges.append(_copy(about_rival, twin, to))
            self._edges.append(_copy(edge, twin, edge.destination))

    def _add(self, edge: Edge) -> None:
        twin = self._twins.get(edge.source)
        to = edge.destination
        copies = []
        if twin is not None:
            then = edge.map_phrases(self._pair.about_rival).then if edge.certain else edge.then
            copies.append(_copy(replace(edge, then=then), twin, to))
        took = self._entity.nodes[edge.source].has(Effect.REMOVES)
        if to not in self._aimed:
            end = self._twins.get(to, to) if edge.certain else to
            self._edges += [edge, *(replace(copy, destination=end) for copy in copies)]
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

    def _added(self, node: Node) -> int:
        self._nodes.append(node)
        return len(self._nodes) - 1
