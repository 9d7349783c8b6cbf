"""Ready-made behaviours, grafted onto whatever machine an entity already has.

The rows of behaviours.json are explained where the studio reads them, in edits/behaviours.ts.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from fortress.model.editing import wired, with_entity
from fortress.model.fortress import Edge, Entity, Fortress, Node
from fortress.model.vocabulary import ACTIONS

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
    home = entity.nodes[_homes(entity.nodes)[0]].action
    played = "played" if ACTIONS[home].plays else "unplayed"
    moving = "moving" if ACTIONS[home].moves else "still"
    return graft.get("only") in (None, played, moving) and home not in graft.get("except", ())


def _homes(nodes: Sequence[Node]) -> list[int]:
    """Where it follows the keys, or else its start."""
    return [number for number, node in enumerate(nodes) if ACTIONS[node.action].plays] or [0]


def _turned_solid(fortress: Fortress, glyph: str) -> Fortress:
    """Whoever used to walk into it now meets it from next door."""
    fortress = with_entity(fortress, replace(fortress.entity(glyph), solid=True))
    for walker in fortress.entities:
        if any(ACTIONS[node.action].moves for node in walker.nodes):
            for one, other in ((walker.glyph, glyph), (glyph, walker.glyph)):
                fortress = with_entity(fortress, _meeting_next_door(fortress.entity(one), other))
    return fortress


def _meeting_next_door(entity: Entity, glyph: str) -> Entity:
    touches = [edge for edge in entity.edges if (edge.condition, edge.target) == ("touch", glyph)]
    # Written first, they are still tried before the other `nextTo` edges.
    first = [replace(edge, condition="nextTo") for edge in touches]
    return wired(entity, entity.nodes, [*first, *(e for e in entity.edges if e not in touches)])


class _Grafting:
    """A machine while a graft is added to it."""

    def __init__(self, entity: Entity, roles: Roles) -> None:
        self._entity = entity
        self._roles = roles
        self._nodes = list(entity.nodes)
        self._edges = list(entity.edges)
        self._home = _homes(entity.nodes)[0]
        self._named = {"home": self._home}

    def with_graft(self, graft: Row) -> Entity:
        home = self._nodes[self._home]
        better = graft.get("home", {}).get(home.action)
        if better and self._lacks(better):
            deed = _deed(better, self._roles)
            self._nodes[self._home] = replace(home, action=deed.action, target=deed.target)
        if "plays" in graft and self._lacks(graft["plays"]):
            self._join_played_node(self._node(graft["plays"]))

        fates = self._fates()
        known = len(self._nodes)
        for start, condition, end in graft.get("rules", ()):
            self._add_rule(start, condition, end)
        for source in self._lasting():
            if source >= known:
                self._edges += [_copied(fate, source) for fate in fates]
        alert = graft.get("alert", self._entity.alert)
        return replace(wired(self._entity, self._nodes, self._edges), alert=alert)

    def _lacks(self, phrase: str) -> bool:
        return str(_deed(phrase, self._roles)) not in map(str, self._nodes)

    def _node(self, phrase: str) -> int:
        """The node that does this, which is added if need be."""
        if phrase not in self._named:
            deed = _deed(phrase, self._roles)
            if deed.action == "idle" or self._lacks(phrase):
                self._named[phrase] = len(self._nodes)
                self._nodes.append(deed)
            else:
                self._named[phrase] = list(map(str, self._nodes)).index(str(deed))
        return self._named[phrase]

    def _lasting(self) -> list[int]:
        return [n for n, node in enumerate(self._nodes) if not ACTIONS[node.action].final]

    def _add_rule(self, start: str, condition: str, end: str) -> None:
        groups = {"*": self._lasting(), "home": _homes(self._nodes)}
        sources = groups[start] if start in groups else [self._node(start)]
        destination = self._node(end)
        # A way there and back is no use where the action is the home already.
        self._edges += [
            _edge(source, destination, condition, self._roles)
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
            if edge.condition != "none"
            if all(_copied(edge, source).key in keys for source in lasting)
        ]

    def _join_played_node(self, joining: int) -> None:
        """As `joinPlayedNode` does in the studio, for a node that has just been added."""
        played = _homes(self._nodes)
        rules = [e for e in self._edges if e.source == self._home and e.destination not in played]
        fallback = next((rule.destination for rule in rules if rule.condition == "none"), None)
        for rule in rules:
            hidden = rule.condition == "none" and rule.destination != fallback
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


def _deed(phrase: str, roles: Roles) -> Node:
    action, _, role = phrase.partition(" ")
    return Node(action, roles[role].glyph if role else None)


def _edge(source: int, destination: int, phrase: str, roles: Roles) -> Edge:
    condition, *words = phrase.split()
    # Nothing can step into a solid entity's cell to touch it.
    if condition == "touch" and roles["target"].solid:
        condition = "nextTo"
    target = next((roles[word].glyph for word in words if word in roles), None)
    n = next((int(word) for word in words if word.isdigit()), None)
    return Edge(source, destination, condition, target, n)
