"""Ready-made behaviours, grafted onto whatever machine an entity already has.

The rows of behaviours.json are explained where the studio reads them, in edits/behaviours.ts.
"""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from fortress.model.editing import keeping, wired, with_entity
from fortress.model.fortress import Edge, Entity, Fortress, Node
from fortress.model.vocabulary import ACTIONS

Row = dict[str, Any]
Roles = dict[str, Entity]

_TABLE: dict[str, Row] = json.loads(Path(__file__).with_suffix(".json").read_bytes())
# Only a maker decides who is the player.
BEHAVIOURS = {name: row for name, row in _TABLE.items() if name != "be the player"}


def add_behaviour(fortress: Fortress, name: str, glyph: str, target: str) -> Fortress:
    for graft in BEHAVIOURS[name]["parts"]:
        roles = {"self": fortress.entity(glyph), "target": fortress.entity(target)}
        entity = roles[graft.get("on", "self")]
        home = ACTIONS[entity.nodes[0].action]
        kinds = None, "played" if home.plays else "unplayed", "moving" if home.moves else "still"
        if graft.get("only") in kinds:
            fortress = with_entity(fortress, _grafted(entity, graft, roles))
    return fortress


def _grafted(entity: Entity, graft: Row, roles: Roles) -> Entity:
    homes = graft.get("home", {})
    if home := homes.get(entity.nodes[0].action, homes.get("*")):
        entity = _starting_with(entity, _deed(home, roles))
    nodes, edges, named = list(entity.nodes), list(entity.edges), {"home": 0}

    def node(phrase: str) -> int:
        if phrase not in named:
            deed = _deed(phrase, roles)
            named[phrase] = len(nodes) if deed.action == "idle" else _place(nodes, deed)
            nodes.extend([deed] * (named[phrase] == len(nodes)))
        return named[phrase]

    for start, condition, end in graft.get("rules", ()):
        lasting = [number for number, one in enumerate(nodes) if not ACTIONS[one.action].final]
        sources, destination = lasting if start == "*" else [node(start)], node(end)
        edges += [_edge(source, destination, condition, roles) for source in sources]
    solid, alert = graft.get("solid", entity.solid), graft.get("alert", entity.alert)
    return replace(wired(entity, nodes, edges), solid=solid, alert=alert)


def _starting_with(entity: Entity, deed: Node) -> Entity:
    first, *others = entity.nodes
    found = _place(list(entity.nodes), deed)
    if found == len(entity.nodes):
        return replace(entity, nodes=(replace(deed, position=first.position), *others))
    return keeping(entity, [found, *(n for n in range(len(entity.nodes)) if n != found)])


def _place(nodes: list[Node], deed: Node) -> int:
    """That of the node which does this, or else the next free one."""
    return [*map(str, nodes), str(deed)].index(str(deed))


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
