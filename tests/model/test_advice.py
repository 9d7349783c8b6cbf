import random
from dataclasses import replace

import pytest

import fortress
from fortress.model.checks.level_advice import level_advice
from fortress.text import read
from tests.support import texts
from tests.support.random_rules import random_fortress_2
from tests.support.texts import ONE_CRATE, with_settings

# Its heron takes only a frog that is under it.
POND = texts.POND.replace("take f", "take f here")


def advice(text):
    reading = read(text)
    assert reading.fortress
    return [(found.severity, found.code, found.line) for found in reading.diagnostics]


def looping(*conditions):
    edges = "".join(f"{n % 2}-{(n + 1) % 2}: touch a\n" for n in range(2))
    tried = "".join(f"0-{n % 2}: {condition}\n" for n, condition in enumerate(conditions))
    return f"a - Ant\n-- NODES --\n0: idle\n1: move\n-- EDGES --\n{edges}{tried}"


@pytest.mark.parametrize("text", [POND, ONE_CRATE])
def test_a_sound_fortress_gets_none(text):
    assert advice(text) == []


@pytest.mark.parametrize(
    ("conditions", "line"),
    [
        (["none", "none"], 9),
        (["step 1", "step 2"], 9),
        (["chance 5", "after 1"], 8),  # written first, but tried later
        (["chance 100", "none"], 9),
        (["within a 2", "within a 2"], 9),
    ],
)
def test_an_edge_that_is_never_followed(conditions, line):
    assert advice(looping(*conditions)) == [("warning", "shadowed-edge", line)]


@pytest.mark.parametrize(
    "conditions", [["chance 5", "chance 5"], ["none", "step 2"], ["within a 1", "within a 2"]]
)
def test_edges_that_each_get_their_turn(conditions):
    assert advice(looping(*conditions)) == []


@pytest.mark.parametrize(
    "first", ["0: idle\n1: move\n-- EDGES --\n1-0", "0: die\n1: move\n-- EDGES --\n0-1"]
)
def test_a_node_that_cannot_be_reached(first):
    assert advice(f"a - Ant\n-- NODES --\n{first}: none") == [("warning", "unreachable-node", 4)]


def test_an_entity_appears_if_it_is_placed_or_made_by_one_that_appears():
    text = f"{POND}\ne - Egg\n-- NODES --\n0: transform t\n\nt - Tadpole\n-- NODES --\n0: move"
    assert advice(text) == [("warning", "absent-entity", 35), ("warning", "absent-entity", 39)]
    assert advice(text.replace("1: clone", "1: add e")) == []


@pytest.mark.parametrize(
    ("goal", "warned"),
    [("any f", True), ("any f and any H", True), ("any H and no f", False), ("all H on H", False)],
)
def test_a_goal_that_is_met_at_the_start(goal, warned):
    expected = [("warning", "goal-already-met", 2)] * warned
    assert advice(with_settings(POND, f"lose: {goal}")) == expected


def test_a_ticks_goal_that_inactivity_may_cut_short():
    assert advice(with_settings(POND, "win: ticks 101")) == []
    assert advice(with_settings(POND, "win: ticks 102")) == [
        ("warning", "goal-may-be-cut-short", 2)
    ]


def test_a_position_list_that_disagrees_with_the_map():
    listed = f"{ONE_CRATE}-- INIT ENT POS --\n@-[1, 1]\n*-[3, 1]\nX-[6, 1]\n"
    assert advice(listed + "X-[1, 1]") == []
    assert advice(listed + "X-[2, 1]") == [("warning", "positions-disagree", 31)]
    assert advice(listed.replace("*-[3", "X-[3") + "*-[1, 1]") == [
        ("warning", "positions-disagree", 24)
    ]


def test_the_look_of_something_deleted_is_passed_over():
    text = f"{POND}-- FORTRESS LAYOUT --\nQ: 0=1,1\nH: 9=1,1"
    assert advice(text) == [("warning", "unused-look", 35), ("warning", "unused-look", 36)]


def test_notes():
    nameless = "a\n-- NODES --\n0: idle"
    assert advice(nameless) == [("note", "may-be-classic", 1)]
    assert advice(with_settings(nameless, "rules: online")) == []
    assert advice(f"My pond\nsecond try\n{POND}") == [("note", "passed-over", 1)]
    assert advice("a - Ant\n-- NODES --\n0: chase Q") == [("note", "unbound-target", 3)]


@pytest.mark.slow
def test_no_run_wins_a_level_that_is_said_to_be_hopeless_or_asks_a_key_with_no_player():
    codes = set()
    for seed in range(300):
        world = random_fortress_2(seed, sides=(5, 6), most_instances=6)
        spared = random.Random(seed).choice(world.entities).glyph
        few = tuple(one for one in world.instances if one.glyph == spared)
        world = replace(world, scatter=()).with_levels(
            [replace(world.level(1), instances=few), *world.levels]
        )
        for found in level_advice(world):
            codes.add(found.code)
            level = found.path[1] + 2 if found.path[1:] else 1
            for frame in fortress.run(world, seed, ticks=20, level=level):
                assert not frame.needs_key if found.code == "no-player" else frame.status != "won"
    assert codes == {"no-player", "level-never-won"}


@pytest.mark.parametrize("cloning", ["clone right", "clone to b"])
def test_a_level_whose_targets_multiply_is_not_called_hopeless(cloning):
    world = fortress.parse(
        "-- FORTRESS --\nsolid: b\nwin: all b on x\n\n"
        "b - Box\n-- NODES --\n0: move\n\n"
        f"x - Goal\n-- NODES --\n0: {cloning}\n\n"
        "-- INIT FORT --\n######\n#x.bb#\n######"
    )
    assert "won" in fortress.evaluate([world], range(20)).ends
    assert list(level_advice(world)) == []


def test_a_slider_that_nothing_names_does_nothing():
    text = (
        "-- FORTRESS NUMBERS --\nhaste: 5 from 0 to 9 slider\n\n"
        "a - Ant\n-- NODES --\n0: idle\n1: move\n-- EDGES --\n0-1: chance 50\n\n"
        "-- INIT FORT --\n####\n#a.#\n####"
    )
    assert advice(text) == [("warning", "unused-slider", 2)]
    assert advice(text.replace("chance 50", "chance haste * 10")) == []
