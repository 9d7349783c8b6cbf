"""Random changes to a fortress, each small enough to say in a sentence or two."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from fortress.model.characters import FLOOR, WALL
from fortress.model.edits.behaviours import BEHAVIOURS, add_behaviour
from fortress.model.edits.importing import rebind
from fortress.model.edits.machines import keep_only, roomy_cells, with_entity, with_machine
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Placement
from fortress.model.rules import Edge, Node
from fortress.model.vocabulary import ACTIONS, LIMITS, Effect
from fortress.search.partner.breeding.tidying import tidied

# Each takes the entity to change. One that does not apply gives the fortress back as it was.
Change = Callable[[random.Random, Fortress, Entity], Fortress]

_OPPOSITES = {"chase": "flee", "seek": "flee", "flee": "chase", "idle": "move", "move": "idle"}
_REFLEXES = "die", "transform", "add", "clone"
_LONGEST_WALL = 4


def with_behaviour(fortress: Fortress, name: str, glyph: str, target: str) -> Fortress:
    """As the studio adds it, but leaving nothing unreachable, and a player's rules alone."""
    if BEHAVIOURS[name].get("other") and target == glyph:
        return fortress
    changed = add_behaviour(fortress, name, glyph, target)
    for one in dict.fromkeys((glyph, target)):
        old, new = fortress.entity(one), changed.entity(one)
        is_no_larger = len(new.nodes) == len(old.nodes) and len(new.edges) <= len(old.edges)
        learns_to_push = is_no_larger and not old.nodes[0].glyphs
        # It may learn that it is caught, or that it can pick the other up, and nothing else.
        gained = [rule for rule in new.whenever if rule not in old.whenever]
        only_meets = all(rule.contacts for rule in gained) and new.numbers == old.numbers
        if old.playable and not (only_meets and (learns_to_push or _same_graph(new, old))):
            return fortress
        if new != old:
            new = _chasing(new, old, fortress.has_inner_walls)
            changed = with_entity(changed, tidied(new, old))
    return changed


def _chasing(new: Entity, old: Entity, among_walls: bool) -> Entity:
    """A chase is far cheaper to try out. So it replaces each new seek that cannot get stuck."""
    nodes = list(new.nodes)
    for number in range(len(old.nodes), len(nodes)):
        persists = any(edge.source == edge.destination == number for edge in new.edges)
        may_stick = among_walls and (persists or not nodes[0].moves)
        if nodes[number].action == "seek" and not may_stick:
            nodes[number] = replace(nodes[number], action="chase")
    return replace(new, nodes=tuple(nodes))


def _same_graph(one: Entity, other: Entity) -> bool:
    return (one.nodes, one.edges) == (other.nodes, other.edges)


def react(rng: random.Random, fortress: Fortress, entity: Entity) -> Fortress:
    """Something that it does on meeting another."""
    action = rng.choice(_REFLEXES)
    met = _other_than(rng, fortress, entity)
    node = Node(action, _other_than(rng, fortress, entity) if ACTIONS[action].slots else None)
    if entity.playable or str(node) in map(str, entity.nodes) or node.target == entity.glyph:
        return fortress
    new = len(entity.nodes)
    edges = Edge(0, new, rng.choice(("touch", "nextTo")), met), Edge(new, 0, "none")
    return _rewired(fortress, entity, [*entity.nodes, node], [*entity.edges, *edges])


def forget(rng: random.Random, fortress: Fortress, entity: Entity) -> Fortress:
    """A whenever rule goes, or a node with all that only it led to."""
    gone = rng.randrange(len(entity.nodes) + (0 if entity.playable else len(entity.whenever)))
    if (rule := gone - len(entity.nodes)) >= 0:
        rules = entity.whenever[:rule] + entity.whenever[rule + 1 :]
        return with_entity(fortress, replace(entity, whenever=rules))
    if gone == 0 or entity.listening()[gone]:
        return fortress
    kept = [number for number in range(len(entity.nodes)) if number != gone]
    return with_entity(fortress, tidied(with_ways_home(keep_only(entity, kept)), entity))


def with_ways_home(entity: Entity) -> Entity:
    """A node that has lost its ways on leads to the start, or it might take or add for ever."""
    left = {edge.source for edge in entity.edges if edge.source != edge.destination}
    ways = [Edge(number, 0, "none") for number in range(1, len(entity.nodes)) if number not in left]
    return with_machine(entity, entity.nodes, [*entity.edges, *ways])


def retune(rng: random.Random, fortress: Fortress, entity: Entity) -> Fortress:
    """A literal grows or shrinks, in every edge and rule that asks the same."""
    parts = [part for rule in (*entity.edges, *entity.whenever) for part in rule.parts]
    literals = [
        (part, slot, n) for part in parts for slot, n in part.arguments if isinstance(n, int)
    ]
    if not literals:
        return fortress
    old, slot, n = rng.choice(literals)
    n += rng.choice((-1, 1)) * max(1, round(abs(n) * rng.uniform(0.3, 0.7)))
    # A side of a comparison has no range of its own.
    least, most = (max(slot.least, 1), slot.most) if slot.most else (-LIMITS.number, LIMITS.number)
    change: dict[str, Any] = {slot.field: min(max(n, least), most)}
    new = replace(old, **change)
    tuned = entity.map_phrases(lambda phrase: new if phrase == old else phrase)
    return with_entity(fortress, tidied(with_machine(tuned, tuned.nodes, tuned.edges), entity))


def retarget(rng: random.Random, fortress: Fortress, entity: Entity) -> Fortress:
    """What it did about one entity, it does about another."""
    if entity.playable or not entity.mentions:
        return fortress
    glyphs = {one.glyph: one.glyph for one in fortress.entities}
    glyphs[rng.choice(entity.mentions)] = _other_than(rng, fortress, entity)
    rebound = rebind(entity, glyphs | {entity.glyph: entity.glyph})
    return with_entity(fortress, tidied(rebound, entity))


def reverse(rng: random.Random, fortress: Fortress, entity: Entity) -> Fortress:
    """It flees what it chased, or wanders where it waited, or the other way round."""
    nodes = list(entity.nodes)
    number = rng.randrange(len(entity.nodes))
    node = replace(nodes[number], action=_OPPOSITES.get(nodes[number].action, nodes[number].action))
    # An action with a place has no opposite, and a player that waits for keys must not wander.
    if (
        node.place
        or entity.listening()[number]
        or (not node.inert and str(node) in map(str, nodes))
    ):
        return fortress
    nodes[number] = node
    return _rewired(fortress, entity, nodes, entity.edges)


def recount(rng: random.Random, fortress: Fortress, entity: Entity) -> Fortress:
    """More of it on the map, or fewer but not none."""
    own = [n for n, placed in enumerate(fortress.instances) if placed.glyph == entity.glyph]
    step = rng.randint(1, 1 + len(own) // 2)
    if entity.playable:
        return fortress
    if step >= len(own) or rng.random() < 0.5:
        return scattered(rng, fortress, entity.glyph, step)
    return _without(fortress, rng.sample(own, step))


def reshuffle(rng: random.Random, fortress: Fortress, entity: Entity) -> Fortress:
    """It starts elsewhere."""
    own = [n for n, placed in enumerate(fortress.instances) if placed.glyph == entity.glyph]
    others = _without(fortress, own)
    cells = roomy_cells(others)
    places = zip(own, rng.sample(cells, min(len(own), len(cells))), strict=False)
    moved = (replace(fortress.instances[number], x=x, y=y) for number, (x, y) in places)
    return replace(others, instances=(*others.instances, *moved))


def rebuild(rng: random.Random, fortress: Fortress, _: Entity | None = None) -> Fortress:
    """A short wall is built, or knocked down."""
    rows = [list(row) for row in fortress.map]
    taken = {(placed.x, placed.y) for placed in fortress.instances}
    x, y = rng.randrange(1, fortress.width - 1), rng.randrange(1, fortress.height - 1)
    material, (dx, dy) = WALL if rows[y][x] == FLOOR else FLOOR, rng.choice(((1, 0), (0, 1)))
    for _step in range(rng.randint(2, _LONGEST_WALL)):
        if x < fortress.width - 1 and y < fortress.height - 1 and (x, y) not in taken:
            rows[y][x] = material
        x, y = x + dx, y + dy
    return replace(fortress, map=tuple(map("".join, rows)))


def scattered(rng: random.Random, fortress: Fortress, glyph: str, count: int) -> Fortress:
    """With so many more of an entity, as far as there is room."""
    cells = roomy_cells(fortress)
    placed = [Placement(glyph, x, y) for x, y in rng.sample(cells, min(count, len(cells)))]
    return replace(fortress, instances=(*fortress.instances, *placed))


def with_node(entity: Entity, node: Node) -> tuple[list[Node], int]:
    """Its nodes, with this one unless it has the like, and that node's number."""
    number = [*map(str, entity.nodes), str(node)].index(str(node))
    nodes = list(entity.nodes)
    if number == len(nodes):
        nodes.append(node)
    return nodes, number


def on_touch(entity: Entity, glyphs: Sequence[str], reaction: Node) -> Entity:
    """Whatever it is doing, it does this on touching one of those."""
    nodes, to = with_node(entity, reaction)
    sources = [n for n, node in enumerate(nodes) if n != to and not node.final]
    touches = [Edge(source, to, "touch", glyph) for source in sources for glyph in glyphs]
    way_back = [Edge(to, 0, "none")] if to == len(entity.nodes) and not reaction.final else []
    return with_machine(entity, nodes, [*touches, *entity.edges, *way_back])


def breeds_players(changed: Fortress, fortress: Fortress) -> bool:
    """Whether it has gained a way to make more players, who would all follow the same keys."""

    def ways(world: Fortress) -> int:
        players = {one.glyph for one in world.entities if one.playable}
        lines = (line for one in world.entities for _, line in one.machine_lines())
        return sum(glyph in players for line in lines for glyph in line.targets(Effect.CREATES))

    return ways(changed) > ways(fortress)


def _other_than(rng: random.Random, fortress: Fortress, entity: Entity) -> str:
    """Another's glyph, or its own if it is alone."""
    others = [one.glyph for one in fortress.entities if one.glyph != entity.glyph]
    return rng.choice(others or [entity.glyph])


# How often each is drawn.
OF_RULES: dict[Change, int] = {react: 1, forget: 2, retune: 4, retarget: 1, reverse: 1}
OF_PLACES: dict[Change, int] = {recount: 4, reshuffle: 1}


def draw(rng: random.Random, changes: dict[Change, int]) -> Change:
    return rng.choices(list(changes), list(changes.values()))[0]


def _rewired(
    fortress: Fortress, entity: Entity, nodes: Sequence[Node], edges: Sequence[Edge]
) -> Fortress:
    return with_entity(fortress, tidied(with_machine(entity, nodes, edges), entity))


def _without(fortress: Fortress, instances: list[int]) -> Fortress:
    gone = set(instances)
    kept = (placed for number, placed in enumerate(fortress.instances) if number not in gone)
    return replace(fortress, instances=tuple(kept))
