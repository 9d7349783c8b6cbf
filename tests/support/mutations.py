"""Small changes to a fortress, of the kinds that are easy to overlook."""

from dataclasses import fields, is_dataclass, replace

from fortress.model.checks.validation import find_errors
from fortress.model.edits.machines import keep_only, with_entity
from fortress.model.fortress import blank_map


def mutated(world, rng):
    """A valid fortress that differs from it in one way, if one is found."""
    for _ in range(30):
        remix = rng.choice(_MUTATIONS)(world, rng)
        if remix != world and not any(find_errors(remix)):
            return remix
    return world


def crossed(world, donor, rng):
    """A valid fortress with one part, at any depth, dropped, moved, repeated or the donor's."""
    for _ in range(60):
        remix = _crossed(world, donor, rng)
        if remix != world and not any(find_errors(remix)):
            return remix
    return world


def _crossed(part, donor, rng):
    if isinstance(part, tuple) and part:
        items, place = list(part), rng.randrange(len(part))
        if donor and rng.random() < 0.7:
            items[place] = _crossed(part[place], rng.choice(donor), rng)
        else:
            item = items.pop(place)
            for _ in range(rng.randint(0, 2)):
                items.insert(rng.randint(0, len(items)), item)
        return tuple(items)
    if not is_dataclass(part) or type(part) is not type(donor):
        return donor
    names = [
        one.name for one in fields(part) if getattr(part, one.name) != getattr(donor, one.name)
    ]
    names = [name for name in names if name != "version"]
    if not names:
        return part
    name = "entities" if "entities" in names and rng.random() < 0.5 else rng.choice(names)
    return replace(part, **{name: _crossed(getattr(part, name), getattr(donor, name), rng)})


def widened(world):
    edge = blank_map(3, world.height)
    return replace(world, map=tuple(row[:-1] + edge[y][1:] for y, row in enumerate(world.map)))


def _shuffled(items, rng):
    return tuple(rng.sample(items, len(items)))


def _one_changed(items, rng, **options):
    """With one field of one item set to one of its options."""
    if not items:
        return items
    number, field = rng.randrange(len(items)), rng.choice(list(options))
    changed = replace(items[number], **{field: rng.choice(options[field])})
    return (*items[:number], changed, *items[number + 1 :])


def _of_an_entity(change):
    def mutate(world, rng):
        return with_entity(world, change(rng.choice(world.entities), list(world.labels()), rng))

    return mutate


def _change_an_edge(entity, glyphs, rng):
    nodes = range(len(entity.nodes))
    options = {"source": nodes, "destination": nodes, "target": glyphs, "n": range(9)}
    return replace(entity, edges=_one_changed(entity.edges, rng, **options))


def _change_a_node(entity, glyphs, rng):
    options = {"target": glyphs, "action": ["idle", "move", "chase", "flee"]}
    return replace(entity, nodes=_one_changed(entity.nodes, rng, **options))


def _change_a_goal(world, rng):
    glyphs, outcome = list(world.labels()), rng.choice(["win", "lose"])
    goal = _one_changed(getattr(world, outcome), rng, target=glyphs, on=glyphs)
    return replace(world, **{outcome: goal})


def _flip_a_cell(world, rng):
    x, y = rng.randrange(world.width), rng.randrange(world.height)
    row = world.map[y]
    row = row[:x] + {"#": ".", ".": "#"}[row[x]] + row[x + 1 :]
    return replace(world, map=(*world.map[:y], row, *world.map[y + 1 :]))


def _change_an_instance(world, rng):
    options = {"glyph": list(world.labels()), "x": range(world.width), "y": range(world.height)}
    return replace(world, instances=_one_changed(world.instances, rng, **options))


_MUTATIONS = [
    _of_an_entity(lambda entity, _, rng: replace(entity, edges=_shuffled(entity.edges, rng))),
    _of_an_entity(lambda entity, _, rng: replace(entity, nodes=_shuffled(entity.nodes, rng))),
    _of_an_entity(
        lambda entity, _, rng: keep_only(entity, _shuffled(range(len(entity.nodes)), rng))
    ),
    _of_an_entity(lambda entity, _, rng: replace(entity, solid=not entity.solid)),
    _of_an_entity(lambda entity, _, rng: replace(entity, alert=not entity.alert)),
    _of_an_entity(_change_an_edge),
    _of_an_entity(_change_a_node),
    _change_a_goal,
    _flip_a_cell,
    _change_an_instance,
    lambda world, rng: widened(world),
    lambda world, rng: replace(world, instances=_shuffled(world.instances, rng)),
    lambda world, rng: replace(world, entities=_shuffled(world.entities, rng)),
    lambda world, rng: replace(world, rules=rng.choice(["online", "classic"])),
    lambda world, rng: replace(world, inactive_limit=rng.randint(1, 5), seed=rng.choice("12")),
]
