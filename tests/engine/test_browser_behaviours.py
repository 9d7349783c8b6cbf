"""The studio and the design partner each read the table of ready-made behaviours."""

import random
from dataclasses import replace

import pytest

import fortress
from fortress.examples import load_examples
from fortress.model.edits.behaviours import BEHAVIOURS, add_behaviour
from tests.support.comments import commented
from tests.support.strategies import random_fortress
from tests.support.texts import FORM


@pytest.mark.parametrize("name", BEHAVIOURS)
def test_both_graft_a_behaviour_alike(ask, name):
    rng, changed = random.Random(name), 0
    examples = rng.sample(list(load_examples().values()), 12)
    for world in [*examples, *map(random_fortress, range(40))]:
        self, target = rng.choices(range(len(world.entities)), k=2)
        # Under classic rules, the partner has a table of its own.
        world = commented(replace(world, instances=(), rules="online"))
        ours = add_behaviour(world, name, world.entities[self].glyph, world.entities[target].glyph)
        theirs = ask("behave", world, {"name": name, "self": self, "target": target})
        assert FORM.validate_python(theirs) == ours
        changed += ours != world
    assert changed > 20


@pytest.mark.parametrize(
    "steps",
    [
        "eat and starve:01,multiply:00,eat and starve:02,pass on a trait:00,be pushed:12",
        "multiply:00,eat and starve:01,multiply:00,eat and starve:01",
        "keep score:01,shoot:01,swing a sword:01,have health:13,have health:14",
        "have health:10,shoot:01,swing a sword:01,have health:13,have health:14,keep score:01",
        "keep score:01,swing a sword:01,collect:01,keep score:01,be pushed:12,keep score:01",
        "swing a sword:01,keep score:01,have health:10,collect:01",
        "shoot:01,keep score:01,keep score:01",
        "shoot:01,shoot:10,keep score:31,have health:13",
        "hunt:10,swing a sword:01,keep score:31,have health:13,have health:01",
        "swing a sword:01,have health:13,keep score:31,hunt:10,swing a sword:21",
    ],
)
def test_both_combine_behaviours_alike(ask, steps):
    actions = {"a": "play_move", "b": "idle", "c": "move"}
    machines = "".join(f"{glyph}\n-- NODES --\n0: {action}\n" for glyph, action in actions.items())
    world = fortress.parse(machines + "-- INIT FORT --\n#####\n#abc#\n#####\n")
    for step in steps.split(","):
        name, numbers = step.split(":")
        self, target = map(int, numbers)
        theirs = ask("behave", world, {"name": name, "self": self, "target": target})
        world = add_behaviour(world, name, world.entities[self].glyph, world.entities[target].glyph)
        assert FORM.validate_python(theirs) == world, step


@pytest.mark.parametrize(("row", "count"), [("#ab.#", 3), ("#abs#", 4)])
def test_both_take_up_a_sword_that_is_named_but_not_in_use(ask, row, count):
    machines = "".join(f"{one}\n-- NODES --\n0: idle\n" for one in ("a", "b", "s - Sword"))
    world = fortress.parse(machines + f"-- INIT FORT --\n#####\n{row}\n#####\n")
    ours = add_behaviour(world, "swing a sword", "a", "b")
    assert len(ours.entities) == count
    theirs = ask("behave", world, {"name": "swing a sword", "self": 0, "target": 1})
    assert FORM.validate_python(theirs) == ours
