"""The studio and the design partner each read the table of ready-made behaviours."""

import random
from dataclasses import replace

import pytest

from fortress.examples import load_examples
from fortress.model.edits.behaviours import BEHAVIOURS, add_behaviour
from tests.support.comments import commented
from tests.support.strategies import random_fortress
from tests.support.studio import FORM


@pytest.mark.parametrize("name", BEHAVIOURS)
def test_both_graft_a_behaviour_alike(ask, name):
    rng, changed = random.Random(name), 0
    for world in [*load_examples().values(), *map(random_fortress, range(40))]:
        self, target = rng.choices(range(len(world.entities)), k=2)
        # Under classic rules, the partner has a table of its own.
        world = commented(replace(world, instances=(), rules="online"))
        ours = add_behaviour(world, name, world.entities[self].glyph, world.entities[target].glyph)
        theirs = ask("behave", world, {"name": name, "self": self, "target": target})
        assert FORM.validate_python(theirs) == ours
        changed += ours != world
    assert changed > 20
