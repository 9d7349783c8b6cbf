import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

import fortress
from fortress.model.fortress import Placement
from fortress.model.rules import Edge
from tests.support.texts import ONE_CRATE, POND, filled_map

TWO_PLAYERS = """
a
-- NODES --
0: play_move
b
-- NODES --
0: play_move
-- INIT FORT --
#######
#.a.b.#
#######
"""


def columns(frame):
    return [instance.x for instance in frame.instances]


def test_keys_win_a_game_and_an_ended_run_takes_no_more_steps():
    simulation = fortress.Simulation(fortress.parse(ONE_CRATE))
    assert [simulation.step(key).status for key in "RRRR"] == ["running"] * 3 + ["won"]
    won = simulation.frame
    assert simulation.step("L") == won


def test_each_entity_can_take_its_own_key():
    simulation = fortress.Simulation(fortress.parse(TWO_PLAYERS), seed=1)
    assert columns(simulation.step({"a": "L", "b": "R"})) == [1, 5]
    assert columns(simulation.step({"a": "R", "b": "."})) == [2, 5]
    assert columns(simulation.step("L")) == [1, 4]


def test_an_entity_with_no_key_plays_on_autopilot():
    simulation = fortress.Simulation(fortress.parse(TWO_PLAYERS), seed=1)
    a, b = zip(*(columns(simulation.step({"a": "."})) for _ in range(30)), strict=True)
    assert set(a) == {2}
    assert len(set(b)) > 1


@pytest.mark.parametrize("key", ["Q", "", "RR", {"a": "up"}, {"z": "U"}])
def test_a_bad_key_is_refused_before_anything_moves(key):
    simulation = fortress.Simulation(fortress.parse(TWO_PLAYERS))
    with pytest.raises(ValueError, match=r"not a key|no entity"):
        simulation.step(key)
    assert simulation.step(".").tick == 1


@pytest.mark.parametrize("duplicate", [lambda s: s.copy(), lambda s: pickle.loads(pickle.dumps(s))])
def test_a_copy_goes_on_alone_to_the_same_frames(duplicate):
    original = fortress.Simulation(fortress.parse(POND), seed=3)
    for _ in range(10):
        original.step()
    twin, visited = duplicate(original), original.visited
    expected = [original.step() for _ in range(40)]
    assert (twin.frame.tick, twin.visited) == (10, visited)
    assert [twin.step() for _ in range(40)] == expected


def test_a_random_seed_is_shown_and_repeats_the_run():
    world = fortress.parse(POND)
    first = fortress.Simulation(world)
    again = fortress.Simulation(world, first.seed)
    assert [first.step() for _ in range(20)] == [again.step() for _ in range(20)]
    assert len({fortress.Simulation(world).seed for _ in range(5)}) > 1


def test_a_number_and_its_digits_are_the_same_seed():
    world = fortress.parse(POND)
    assert list(fortress.run(world, 7, 20)) == list(fortress.run(world, " 007\n", 20))
    assert list(fortress.run(world, 7, 20)) != list(fortress.run(world, 8, 20))


def test_visits_name_edges_as_written_and_not_as_tried():
    text = "a\n-- NODES --\n0: idle\n1: move\n-- EDGES --\n0-0: none\n0-1: step 1\n"
    simulation = fortress.Simulation(fortress.parse(text + filled_map("a", 3, 3)))
    simulation.step()
    assert simulation.visited == ({("a", 0), ("a", 1)}, {("a", 1)})


def test_the_largest_map_can_be_full_of_instances_that_are_all_replaced_at_once():
    text = "a\n-- NODES --\n0: transform a\n" + filled_map("a", 64, 64)
    world = fortress.parse(text)
    *_, last = fortress.run(replace(world, instances=world.instances * 2), ticks=3)
    assert [instance.id for instance in last.instances] == list(range(3 * 7688 + 1, 4 * 7688 + 1))


def test_a_fortress_built_by_hand_is_checked_before_it_reaches_the_stepper():
    world = fortress.parse(POND)
    heron = replace(world.entities[0], edges=(Edge(0, 99, "none"),))
    for fault, code in [
        ({"entities": (heron, *world.entities[1:])}, "missing-node"),
        ({"instances": (Placement("H", -1, 1),)}, "off-the-floor"),
        ({"map": (), "instances": ()}, "no-map"),
        ({"rules": "modern"}, "unknown-rules"),
    ]:
        with pytest.raises(fortress.FormatError) as refusal:
            fortress.run(replace(world, **fault))
        assert [found.code for found in refusal.value.diagnostics] == [code]


def test_reading_a_fortress_loads_neither_numba_nor_web_code():
    script = "import sys, fortress.cli; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "fortress.text" in modules
    assert not {"numba", "fastapi", "sqlalchemy", "fortress.web"} & set(modules)
