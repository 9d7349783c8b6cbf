"""How well a machine matches a player's keys, worked out from plain frames."""

from statistics import mean

import fortress
from fortress.model.prose.sentences import describe_node
from fortress.model.rules import Node

_STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def moves(world, glyph, replays):
    """Each key that the entity took: the frame before it, the instance, and that one's age."""
    for seed, keys in replays:
        births, left = {}, iter(keys)
        for frame in fortress.run(world, seed, 1000, inputs=keys):
            births |= {one.id: frame.tick for one in frame.instances if one.id not in births}
            key = next(left, None) if frame.needs_key else None
            own = [one for one in frame.instances if one.glyph == glyph]
            played = [one for one in own if world.entity(glyph).nodes[one.node].listens]
            if key and played:
                yield key, frame, played[0], frame.tick - births[played[0].id]


def single_agreements(world, glyph, replays, sought=()):
    """The count of keys, and by each action's words, its chance of heading the player's way."""
    seen = list(moves(world, glyph, replays))
    actions = [Node("idle"), Node("move")] + [
        Node(action, other)
        for other in world.labels()
        for action in ("chase", "flee", "push", "move_wall", *(["seek"] if other in sought else []))
    ]
    return len(seen), {
        describe_node(node, world.labels(), "doing"): mean(
            _chance(world, node, *move[:3]) for move in seen
        )
        for node in actions
        if seen
    }


def agreement(world, taught, replays):
    """The taught machine changes mode by the boards that the player saw."""
    had = world.entity(taught.glyph).nodes
    first = next(n for n, node in enumerate(had) if node.listens)
    others = sum(not node.listens for node in had)
    modes = range(first, first + len(taught.nodes) - others)
    chances, mode, last = [], first, None
    for key, frame, me, age in moves(world, taught.glyph, replays):
        ways = [taught.edges[number] for number in taught.exits()[mode]]
        holding = [e for e in ways if e.destination in modes and _holds(world, e, frame, me, age)]
        if last != (me.id, frame.tick - 1):
            mode = first
        elif holding:
            mode = holding[0].destination
        last = me.id, frame.tick
        steps = [one for one in taught.nodes[mode].actions if one.has("moves")]
        chances.append(_chance(world, Node.of(steps) if steps else Node("idle"), key, frame, me))
    return mean(chances)


def _holds(world, edge, frame, me, age):
    if edge.target is None:
        return age % (edge.n or 1) == 0
    measure = max if world.rules == "classic" else sum
    gaps = [measure((abs(it.x - me.x), abs(it.y - me.y))) for it in _all(frame, me, edge.target)]
    return any(gap <= (edge.n or 0) for gap in gaps)


def _chance(world, node, key, frame, me):
    if node.action not in ("chase", "flee", "seek"):
        return float(key == ".") if node.action == "idle" else 0.25 * (key != ".")
    targets = sorted(_all(frame, me, node.target), key=lambda it: _gap(it, me.x, me.y))
    if not targets:
        return float(key == ".")
    if node.action == "flee":
        solid = {(one.x, one.y) for one in frame.instances if world.entity(one.glyph).solid}
        cells = {way: (me.x + dx, me.y + dy) for way, (dx, dy) in _STEPS.items()}
        ways = [
            way
            for way, (x, y) in cells.items()
            if world.map[y][x] != "#" and (x, y) not in solid
            if _gap(targets[0], x, y) > _gap(targets[0], me.x, me.y)
        ]
    elif node.action == "seek" and _gap(targets[0], me.x, me.y):
        ways = _shortest_ways(world, frame, me, targets)
    else:
        # On what it has reached it waits a turn, and then heads for the next.
        if key == "." and _gap(targets[0], me.x, me.y) == 0:
            return 1.0
        it = next((one for one in targets if _gap(one, me.x, me.y)), targets[0])
        now = _gap(it, me.x, me.y)
        ways = [way for way, (dx, dy) in _STEPS.items() if _gap(it, me.x + dx, me.y + dy) < now]
    return (key in ways) / len(ways) if ways else float(key == ".")


def _shortest_ways(world, frame, me, targets):
    solid = {(one.x, one.y) for one in frame.instances if world.entity(one.glyph).solid}
    seen = ring = {(it.x, it.y) for it in targets}
    while ring:
        if ways := [way for way, (dx, dy) in _STEPS.items() if (me.x + dx, me.y + dy) in ring]:
            return ways
        beside = {(x + dx, y + dy) for x, y in ring for dx, dy in _STEPS.values()}
        ring = {(x, y) for x, y in beside - seen - solid if world.map[y][x] != "#"}
        seen = seen | ring
    return []


def _all(frame, me, glyph):
    return [one for one in frame.instances if one.glyph == glyph and one.id != me.id]


def _gap(it, x, y):
    return abs(it.x - x) + abs(it.y - y)
