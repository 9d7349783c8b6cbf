"""Ready-made behaviours, grafted onto whatever machine an entity already has.

The rows of behaviours.json are explained where the studio reads them, in edits/behaviours.ts.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from fortress.model.edits.machines import with_entity, with_machine
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.rules import Edge, Node

Row = dict[str, Any]
Roles = dict[str, Entity]

_TABLE: dict[str, Row] = json.loads(Path(__file__).with_suffix(".json").read_bytes())
# Only a maker decides who is the player.
BEHAVIOURS = {name: row for name, row in _TABLE.items() if name != "be the player"}


def add_behaviour(fortress: Fortress, name: str, glyph: str, target: str) -> Fortress:
    for graft in BEHAVIOURS[name]["parts"]:
        changing = target if graft.get("on") == "target" else glyph
        if not _suits(graft, fortress.entity(changing)):
            continue
        if graft.get("solid") and not fortress.entity(changing).solid:
            fortress = _turned_solid(fortress, changing)
        roles = {"self": fortress.entity(glyph), "target": fortress.entity(target)}
        machine = _Grafting(fortress.entity(changing), roles)
        fortress = with_entity(fortress, machine.with_graft(graft))
    return fortress


def _suits(graft: Row, entity: Entity) -> bool:
    home = entity.nodes[_homes(entity.nodes)[0]]
    played = "played" if home.listens else "unplayed"
    moving = "moving" if home.moves else "still"
    is_excepted = any(action.name in graft.get("except", ()) for action in home.actions)
    return graft.get("only") in (None, played, moving) and not is_excepted


def _homes(nodes: Sequence[Node]) -> list[int]:
    """Where it follows the keys, or else its start."""
    return [number for number, node in enumerate(nodes) if node.listens] or [0]


def _turned_solid(fortress: Fortress, glyph: str) -> Fortress:
    """Whoever used to walk into it now meets it from next door."""
    fortress = with_entity(fortress, replace(fortress.entity(glyph), solid=True))
    for walker in fortress.entities:
        if walker.moves:
            for one, other in ((walker.glyph, glyph), (glyph, walker.glyph)):
                fortress = with_entity(fortress, _meeting_next_door(fortress.entity(one), other))
    return fortress


def _meeting_next_door(entity: Entity, glyph: str) -> Entity:
    touches = [edge for edge in entity.edges if str(edge) == f"touch {glyph}"]
    # Written first, they are still tried before the other `nextTo` edges.
    first = [replace(edge, condition="nextTo") for edge in touches]
    return with_machine(
        entity, entity.nodes, [*first, *(e for e in entity.edges if e not in touches)]
    )


class _Grafting:
    """A machine while a graft is added to it."""

    def __init__(self, entity: Entity, roles: Roles) -> None:
        self._entity = entity
        self._roles = roles
        self._nodes = list(entity.nodes)
        self._edges = list(entity.edges)
        self._home = _homes(entity.nodes)[0]
        self._named: dict[Node, int] = {}

    def with_graft(self, graft: Row) -> Entity:
        home = self._nodes[self._home]
        better = graft.get("home", {}).get(str(home))
        if better and self._lacks(better):
            self._nodes[self._home] = home.with_actions(self._read_node(better).actions)
        if "plays" in graft and self._lacks(graft["plays"]):
            self._join_played_node(self._node(graft["plays"]))

        fates = self._fates()
        known = len(self._nodes)
        for rule in graft.get("rules", ()):
            self._add_rule(rule["from"], rule["when"], rule["to"])
        for source in self._lasting():
            if source >= known:
                self._edges += [_copied(fate, source) for fate in fates]
        alert = graft.get("alert", self._entity.alert)
        return replace(with_machine(self._entity, self._nodes, self._edges), alert=alert)

    def _read_node(self, form: Row) -> Node:
        return Node(**form).map_glyphs(lambda role: self._roles[role].glyph)

    def _read_edge(self, source: int, destination: int, form: Row) -> Edge:
        edge = Edge(source, destination, **form).map_glyphs(lambda role: self._roles[role].glyph)
        # Nothing can step into a solid entity's cell to touch it.
        if edge.condition == "touch" and self._roles["target"].solid:
            return replace(edge, condition="nextTo")
        return edge

    def _lacks(self, form: Row) -> bool:
        return str(self._read_node(form)) not in map(str, self._nodes)

    def _node(self, form: Row | str) -> int:
        """The home, or else the node that does this, which is added if need be."""
        if isinstance(form, str):
            return self._home
        node = self._read_node(form)
        if node not in self._named:
            if node.inert or self._lacks(form):
                self._named[node] = len(self._nodes)
                self._nodes.append(node)
            else:
                self._named[node] = list(map(str, self._nodes)).index(str(node))
        return self._named[node]

    def _lasting(self) -> list[int]:
        return [n for n, node in enumerate(self._nodes) if not node.final]

    def _add_rule(self, start: Row | str, condition: Row, end: Row | str) -> None:
        groups = {"*": self._lasting(), "home": _homes(self._nodes)}
        sources = groups[start] if isinstance(start, str) else [self._node(start)]
        destination = self._node(end)
        # A way there and back is no use where the action is the home already.
        self._edges += [
            self._read_edge(source, destination, condition)
            for source in sources
            if source != destination or start == end
        ]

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
        played = _homes(self._nodes)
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
