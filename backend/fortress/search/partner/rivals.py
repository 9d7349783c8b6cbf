"""Lets a taught entity join its teacher, with the rest of the cast treating the two alike."""

from dataclasses import replace

from fortress.model.editing import between, pruned, roomy_cells, wired
from fortress.model.errors import find_errors
from fortress.model.fortress import Entity, Fortress, Placement
from fortress.model.importing import rebind, spare_glyphs
from fortress.model.vocabulary import ACTIONS, AUTOMATIC_COLOURS, LIMITS

_HEAD_START = 2  # steps from its teacher


def with_rival(world: Fortress, taught: Entity) -> Fortress | None:
    """It is the last of the cast. None if the fortress has no room for it."""
    teacher, glyph = taught.glyph, next(spare_glyphs(world.labels()))
    colours = world.colours()
    colour = next((c for c in AUTOMATIC_COLOURS if c not in colours.values()), AUTOMATIC_COLOURS[0])
    sprite = taught.sprite and replace(taught.sprite, colours=(colour, *taught.sprite.colours[1:]))
    name = f"Rival {taught.name}"[: LIMITS.name]
    rival = rebind(taught, {one: one for one in colours} | {teacher: glyph})
    cast = [
        one if one.glyph == teacher else _minding(one, teacher, glyph) for one in world.entities
    ]
    start = next((p for p in world.instances if p.glyph == teacher), world.instances[0])
    cells = sorted(
        roomy_cells(world),
        key=lambda c: abs(abs(c[0] - start.x) + abs(c[1] - start.y) - _HEAD_START),
    )
    joined = replace(
        world,
        entities=(*cast, replace(rival, name=name, colour=colour, sprite=sprite)),
        instances=(*world.instances, *(Placement(glyph, x, y) for x, y in cells[:1])),
    )
    return joined if cells and not any(find_errors(joined)) else None


def _minding(entity: Entity, teacher: str, rival: str) -> Entity:
    """Each node and edge about the teacher gains a twin about the rival."""
    if teacher not in entity.targets():
        return entity
    nodes, edges, twins = list(entity.nodes), list(entity.edges), {}
    for number, node in enumerate(entity.nodes):
        if node.target == teacher and not ACTIONS[node.action].creates:
            twins[number] = len(nodes)
            nodes.append(replace(node, target=rival, position=None))
    for edge in entity.edges:
        source, to = (
            twins.get(edge.source, edge.source),
            twins.get(edge.destination, edge.destination),
        )
        if edge.target == teacher:
            twin = replace(edge, target=rival)
            edges += [between(twin, edge.source, to), between(twin, source, to)]
        elif source != edge.source:
            # Once it has taken the rival, there is no rival to go back to.
            taken = entity.nodes[edge.source].action == "take"
            edges.append(between(edge, source, edge.destination if taken else to))
    return pruned(wired(entity, nodes, edges))
