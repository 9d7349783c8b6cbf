"""Valid fortresses, at random."""

import random
from dataclasses import replace

from hypothesis import strategies as st

from fortress.model.characters import glyph_fault
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress, Placement, blank_map
from fortress.model.looks import Sprite
from fortress.model.phrases import GoalTerm
from fortress.model.rules import Edge, Node, Point
from fortress.model.vocabulary import ACTIONS, CONDITIONS, FONTS, GOALS, PALETTE
from tests.support.looks import with_look


def random_fortress(seed, glyphs="abcde"):
    """Any word of version 1, on a map from a single cell to the largest, empty to crowded."""
    rng = random.Random(seed)
    glyphs = glyphs[: rng.randint(1, len(glyphs))]
    width, height = (rng.choice([3, 4, 6, 8, 12, 16, 16, 64]) for _ in range(2))
    walls = rng.choice([0, 0.1, 0.3])
    rows = tuple(
        "".join("#" if rng.random() < walls else cell for cell in row)
        for row in blank_map(width, height)
    )
    floor = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]
    count = min(int(len(floor) * rng.choice([0.02, 0.2, 0.5, 1.5])) + 2, 2 * len(floor), 400)
    return Fortress(
        rules=rng.choice(["online", "classic"]),
        inactive_limit=rng.choice([3, 100]),
        win=_random_goal(rng, glyphs),
        lose=_random_goal(rng, glyphs),
        entities=tuple(_random_entity(rng, glyph, glyphs) for glyph in glyphs),
        map=rows,
        instances=tuple(Placement(rng.choice(glyphs), *rng.choice(floor)) for _ in range(count)),
    )


def _of_version_1(words):
    return [name for name, word in words.items() if word.version == 1]


def _arguments(rng, word, glyphs):
    return {
        slot.field: _argument(rng, slot, glyphs)
        for slot in reversed(word.slots)
        if not slot.optional
    }


def _argument(rng, slot, glyphs):
    if slot.type == "glyph":
        return rng.choice(glyphs)
    return rng.choice([slot.least, slot.most, *range(1, 9), 30, 70])


def _random_entity(rng, glyph, glyphs):
    nodes = dict.fromkeys(
        Node(name, **_arguments(rng, ACTIONS[name], glyphs))
        for name in rng.choices(_of_version_1(ACTIONS), k=rng.randint(1, 6))
    )
    edges = dict.fromkeys(
        Edge(
            *rng.choices(range(len(nodes)), k=2), name, **_arguments(rng, CONDITIONS[name], glyphs)
        )
        for name in rng.choices(_of_version_1(CONDITIONS), k=rng.randint(0, 3 * len(nodes)))
    )
    solid, alert = rng.random() < 0.25, rng.random() < 0.25
    return Entity(glyph, tuple(nodes), tuple(edges), solid=solid, alert=alert)


def _random_goal(rng, glyphs):
    return tuple(
        GoalTerm(kind, **_arguments(rng, GOALS[kind], glyphs))
        for kind in rng.choices(_of_version_1(GOALS), k=rng.choice([0, 0, 0, 1, 2]))
    )


# Those that the format's own punctuation could be confused with come up often.
_glyphs = st.sampled_from("-:/0137[]=,\\é猫🐺\N{EM DASH}") | st.characters().filter(
    lambda c: glyph_fault(c) is None
)
_pieces = st.sampled_from(["--", " ", "\t", "\\", "\\n", "//", ":", "1: none", "NODES", "\xa0"])
_line = st.lists(
    _pieces | st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"]), max_size=8
).map("".join)
_colours = st.sampled_from(list(PALETTE))
_points = st.none() | st.builds(Point, st.integers(-999, 999), st.integers(-999, 999))


@st.composite
def _sprites(draw):
    colours = draw(st.lists(_colours, min_size=1, max_size=4))
    row = st.text(".1234"[: len(colours) + 1], min_size=8, max_size=8)
    return Sprite(tuple(colours), tuple(draw(st.lists(row, min_size=8, max_size=8))))


@st.composite
def fortresses(draw):
    """Also with any glyphs, names, looks and settings, and sometimes an entity file."""
    glyphs = draw(st.lists(_glyphs, min_size=1, max_size=4, unique=True))
    plain = random_fortress(draw(st.integers(0, 2**32)), glyphs)
    entities = tuple(
        replace(
            entity,
            name=draw(_line),
            origin=draw(_line),
            colour=draw(st.none() | _colours),
            sprite=draw(st.none() | _sprites()),
            nodes=tuple(replace(node, position=draw(_points)) for node in entity.nodes),
        )
        for entity in plain.entities
    )
    in_reading_order = {(p.y, p.x): p for p in sorted(plain.instances, key=lambda p: (p.y, p.x))}
    starts = [{}, {"instances": tuple(in_reading_order.values())}, {"map": (), "instances": ()}]
    world = replace(
        plain,
        name=draw(_line),
        notes="\n".join(draw(st.lists(_line, max_size=3))),
        seed=draw(_line),
        parent=draw(_line),
        font=draw(st.sampled_from(list(FONTS))),
        entities=entities,
        **draw(st.sampled_from(starts)),
    )
    return with_look(world, draw(st.integers(0, 2**32))) if draw(st.booleans()) else world
