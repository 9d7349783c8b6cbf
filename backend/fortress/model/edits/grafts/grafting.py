"""Adds one part of a behaviour to a machine."""

from collections.abc import Sequence
from dataclasses import replace

from fortress.model.edits.grafts.binding import Row, read_edge, read_node, read_rule
from fortress.model.edits.grafts.errands import add_edge, spread_errands
from fortress.model.edits.grafts.meetings import within_reach
from fortress.model.edits.grafts.rewards import extended, sharing_rewards
from fortress.model.edits.machines import with_machine
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.rules import Edge, Node, Rule


def homes(nodes: Sequence[Node]) -> list[int]:
    """Where it follows the keys, or else its start."""
    return [number for number, node in enumerate(nodes) if node.listens] or [0]


def with_graft(fortress: Fortress, glyph: str, graft: Row) -> Entity:
    """`graft` has the fortress's glyphs and names already."""
    entity = fortress.entity(glyph)
    for form in graft.get("whenever", ()):
        rule = within_reach(read_rule(form), entity, fortress)
        entity = replace(entity, whenever=_with_whenever(entity.whenever, rule))
        for action in rule.then:
            if action.name == "take" and action.target:
                entity = sharing_rewards(entity, action.target)
    machine = _Grafting(entity, fortress).with_graft(graft)
    return replace(machine, alert=graft.get("alert", entity.alert))


def _with_whenever(rules: tuple[Rule, ...], new: Rule) -> tuple[Rule, ...]:
    """It joins a rule that asks the same, which might otherwise take the target from under it."""
    for place, rule in enumerate(rules):
        if rule.asks == new.asks:
            twin = replace(rule, then=extended(rule.then, new.then))
            return (*rules[:place], twin, *rules[place + 1 :])
    return (*rules, new)


class _Grafting:
    """A machine while nodes and edges are added to it."""

    def __init__(self, entity: Entity, fortress: Fortress) -> None:
        self._entity = entity
        self._solid = {one.glyph for one in fortress.entities if one.solid}
        self._pause: int | None = None  # the node at which it waits, for this graft alone
        self._nodes = list(entity.nodes)
        self._edges = list(entity.edges)
        self._home = homes(entity.nodes)[0]

    def with_graft(self, graft: Row) -> Entity:
        home = self._nodes[self._home]
        better = graft.get("home", {}).get(str(home))
        if better and self._lacks(better):
            self._nodes[self._home] = home.with_actions(read_node(better).actions)
        if "plays" in graft and self._lacks(graft["plays"]):
            self._join_played_node(self._node(graft["plays"]))

        fates = self._fates()
        known = len(self._nodes)
        old = {edge.key for edge in self._edges}
        for rule in graft.get("rules", ()):
            self._add_rule(rule["from"], rule["when"], rule["to"])
        spread_errands(self._nodes, self._edges, self._home, old)
        for source in range(known, len(self._nodes)):
            if not self._nodes[source].final:
                self._edges += [_copied(fate, source) for fate in fates]
        return with_machine(self._entity, self._nodes, self._edges)

    def _lacks(self, form: Row) -> bool:
        return str(read_node(form)) not in map(str, self._nodes)

    def _node(self, form: Row | str) -> int:
        """The home, or else the node that does this, which is added if need be."""
        if isinstance(form, str):
            return self._home
        node = read_node(form)
        if node.inert:
            if self._pause is None:
                self._pause = len(self._nodes)
                self._nodes.append(node)
            return self._pause
        if self._lacks(form):
            self._nodes.append(node)
        return list(map(str, self._nodes)).index(str(node))

    def _add_rule(self, start: Row | str, condition: Row, end: Row | str) -> None:
        groups = {"*": self._lasting(), "home": homes(self._nodes)}
        sources = groups[start] if isinstance(start, str) else [self._node(start)]
        destination = self._node(end)
        for source in sources:
            # A way there and back is no use where the action is the home already.
            if source != destination or start == end:
                edge = read_edge({"source": source, "destination": destination, **condition})
                # Nothing can step into a solid entity's cell to touch it.
                if edge.condition == "touch" and self._solid & {edge.target, self._entity.glyph}:
                    edge = replace(edge, condition="nextTo")
                add_edge(self._nodes, self._edges, edge)

    def _lasting(self) -> list[int]:
        return [number for number, node in enumerate(self._nodes) if not node.final]

    def _fates(self) -> list[Edge]:
        """The rules by which it dies or transforms whatever it is doing."""
        lasting = self._lasting()
        keys = {edge.key for edge in self._edges}
        return [
            edge
            for edge in self._edges
            if edge.source in lasting[:1] and edge.destination not in lasting
            if not edge.fallback
            if all(_copied(edge, source).key in keys for source in lasting)
        ]

    def _join_played_node(self, joining: int) -> None:
        """As `joinPlayedNode` does in the studio, for a node that has just been added."""
        played = homes(self._nodes)
        rules = [e for e in self._edges if e.source == self._home and e.destination not in played]
        fallback = next((rule.destination for rule in rules if rule.fallback), None)
        for rule in rules:
            hidden = rule.fallback and rule.destination != fallback
            copy = _copied(rule, joining)
            self._edges.append(replace(copy, condition="chance", n=50) if hidden else copy)
        for other in played[:-1]:
            onward = Edge(other, joining, "nextTo", self._nodes[joining].target)
            wrapping = (
                place
                for place, edge in enumerate(self._edges)
                if edge.source == other and edge.condition == "nextTo"
                if edge.destination in played and edge.destination < other
            )
            self._edges.insert(next(wrapping, len(self._edges)), onward)
            if target := self._nodes[other].target:
                self._edges.append(Edge(joining, other, "nextTo", target))


def _copied(edge: Edge, source: int) -> Edge:
    return replace(edge, source=source, comment=None)
