"""What the ready-made behaviours do is tried in the studio's tests, pair by pair."""

from itertools import product

import pytest

import fortress
from fortress.model.checks.diagnosis import diagnose
from fortress.model.edits.behaviours import BEHAVIOURS, add_behaviour

MAP = "-- INIT FORT --\n#######\n#a.#.b#\n#..c..#\n#######\n"
# Who has the behaviours, and their target.
CASTS = [("idle", "idle"), ("move", "play_move"), ("play_move", "move")]


@pytest.mark.parametrize("first", BEHAVIOURS)
def test_no_two_draw_a_warning(first):
    for second, (own, targets) in product(BEHAVIOURS, CASTS):
        cast = zip("abc", (own, targets, "idle"), strict=True)
        machines = "".join(f"{glyph}\n-- NODES --\n0: {action}\n" for glyph, action in cast)
        world = add_behaviour(fortress.parse(machines + MAP), first, "a", "b")
        world = add_behaviour(world, second, "a", "c")
        # The maker has yet to place a Key and a Door.
        found = [one for one in diagnose(world) if one.code != "absent-entity"]
        assert found == [], (second, own)
