import random
import re
from dataclasses import astuple, replace
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import fortress
from fortress.model.prose.differences import MOST_SENTENCES, changed_cells, describe_changes
from tests.support.mutations import crossed, mutated, widened
from tests.support.random_rules import random_fortress_2
from tests.support.strategies import fortresses, random_fortress
from tests.support.texts import ONE_CRATE, SEEDED_POND

RULE_ORDER = Path(__file__).with_name("rule-order.txt").read_text("utf-8")
LISTED = f"{ONE_CRATE}-- INIT ENT POS --\n@-[1, 1]\n*-[3, 1]\nX-[6, 1]"
NAMESAKES = ONE_CRATE.replace("Target", "Crate")
HUNT = """
-- FORTRESS --
seed: 1

-- FORTRESS NUMBERS --
score: 0

@ - Hunter
-- NODES --
0: move key, change food by -1
-- EDGES --
0-0: touch o then take o here
0-0: food < 2 then say "Hungry"
-- WHENEVER --
food < 0 then lose
score > 3 then win
-- NUMBERS --
food: 9
rest: count o

o - Berry
-- NODES --
0: idle

-- FORTRESS SCATTER --
o: 2

-- FORTRESS LEVEL --
#####
#@..#
#...#
#..o#
#####

-- FORTRESS LEVEL --
name: Two
#####
#.@.#
#...#
#o..#
#####
"""
WOLF = "W - Wolf\n-- NODES --\n0: move\n\n-- INIT FORT --"


@pytest.mark.parametrize(
    ("text", "old", "new", "sentences", "cells"),
    [
        (ONE_CRATE, "name: One Crate", "name: Two", [], []),
        (ONE_CRATE, "-- INIT FORT --", WOLF, ["Added Wolf."], []),
        (ONE_CRATE, "*", "c", ["Crate has a new look."], []),
        (ONE_CRATE, "- Crate", "- Box", ["Renamed Crate to Box."], []),
        (
            ONE_CRATE,
            "solid: *",
            "alert: *",
            ["Crate is no longer solid.", "Crate is now alert."],
            [],
        ),
        (
            ONE_CRATE,
            "seed: 7",
            "lose: ticks 9",
            ["You now lose when tick 9 is reached.", "Each run has a new seed."],
            [],
        ),
        (
            ONE_CRATE,
            "#@.*",
            "#.@*",
            ["Keeper starts elsewhere."],
            [(1, 1, "removed"), (2, 1, "added")],
        ),
        (
            ONE_CRATE,
            "#..#.",
            "#..*.",
            ["Knocked down 1 wall.", "Crate: 2 on the map instead of 1."],
            [(3, 2, "changed")],
        ),
        (
            RULE_ORDER,
            "0-1: within F 20\n0-2: within v 20",
            "0-2: within v 20\n0-1: within F 20",
            [
                "Rabbit now tries “While waiting, if a Carrot is within 20, chase it.” before"
                " “While waiting, if a Fox is within 20, flee from it.”"
            ],
            [],
        ),
        (
            LISTED,
            "@-[1, 1]\n*-[3, 1]",
            "*-[3, 1]\n@-[1, 1]",
            ["The creatures take their turns in another order."],
            [],
        ),
        (
            ONE_CRATE,
            "#..#...#\n########",
            "#..#.#.#\n#.##...#\n########",
            ["The map went from 8 by 4 to 8 by 5.", "Built 3 walls."],
            [(5, 2, "added"), (2, 3, "added"), (3, 3, "added")],
        ),
        (
            NAMESAKES,
            "all * on X",
            "all X on *",
            ["You now win when every Crate (X) is on a Crate (*)."],
            [],
        ),
        (ONE_CRATE, "0: play_push *", "0: play_push * // why", [], []),
        (
            SEEDED_POND,
            "2-0: none",
            "2-0: none\n2-1: touch f",
            ["Heron gained “While taking a Frog, if it touches a Frog, chase it.”"],
            [],
        ),
        (
            SEEDED_POND,
            "within f 4",
            "within f 7",
            [
                "Heron: “While wandering around a Reed, if a Frog is within 4, chase it.” became"
                " “While wandering around a Reed, if a Frog is within 7, chase it.”"
            ],
            [],
        ),
    ],
)
def test_a_change_is_said_once_and_marked_where_it_is(text, old, new, sentences, cells):
    before, after = fortress.parse(text), fortress.parse(text.replace(old, new))
    assert before != after
    assert describe_changes(before, after) == sentences
    assert list(map(astuple, changed_cells(before, after))) == cells


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ("seed: 1", "seed: 1\nwrap: yes", "The map now wraps round."),
        ("seed: 1", "seed: 1\nturns: shuffled", "Turns are now shuffled."),
        ("seed: 1", "seed: 1\nrealtime: 8", "It now plays 8 ticks a second."),
        ("seed: 1", "seed: 1\ntags: Maze", "It gained the tag “maze”."),
        ("seed: 1", "seed: 1\nhints: no", "It no longer offers hints."),
        ("seed: 1", "seed: 1\nview: 4x3", "It now shows 4 by 3 cells at a time."),
        ("score: 0", "score: 0 shown", "The world now shows score."),
        ("score: 0", "score: 0\nluck: 2", "The world gained “The number luck starts at 2.”"),
        (
            "food: 9",
            "food: 9 from 0 to 9",
            "Hunter: “Its food starts at 9.” became “Its food starts at 9, and stays from 0 to 9.”",
        ),
        (
            "food: 9\nrest: count o",
            "rest: count o\nfood: 9",
            "Hunter works out its numbers in another order.",
        ),
        ("o: 2\n", "o: 2\no: rest\n", "The scatter gained “Berry: one in each empty cell”."),
        ("name: Two", "name: Deux", "Level 2 is now called “Deux”."),
        ("#o..#", "#o.##", "Built 1 wall in level 2."),
    ],
)
def test_a_change_to_numbers_settings_or_levels_is_said_once(old, new, sentence):
    assert describe_changes(*map(fortress.parse, (HUNT, HUNT.replace(old, new)))) == [sentence]


@pytest.mark.parametrize("lines", ["edges", "whenever"])
def test_the_order_in_which_rules_are_tried_is_told(lines):
    world = fortress.parse(HUNT)
    hunter, berry = world.entities
    turned = replace(hunter, **{lines: getattr(hunter, lines)[::-1]})
    (sentence,) = describe_changes(world, replace(world, entities=(turned, berry)))
    assert sentence.startswith("Hunter now tries “")


def test_levels_are_followed_as_they_come_go_and_move():
    world = fortress.parse(HUNT)
    one, two = world.levels
    turned = replace(two, instances=[replace(two.instances[0], facing="up"), *two.instances[1:]])

    def told(*levels):
        return describe_changes(world, world.with_levels(levels))

    assert told(two) == ["Removed level 1."]
    assert told(replace(turned, name="Zero"), one, two) == ["Added level 1, “Zero”."]
    assert told(two, one) == ["Level 2 is now level 1.", "Level 1 is now level 2."]
    assert told(one, turned) == ["Hunter starts facing another way in level 2."]


def test_a_new_glyph_is_followed_through_places_values_and_levels():
    world = fortress.parse(HUNT)
    remix = fortress.parse(re.sub(r"(?<![A-Za-z])(?<!to )o(?![A-Za-z])", "b", HUNT))
    assert describe_changes(world, remix) == ["Berry has a new look."]


@given(fortresses(), fortresses())
def test_any_two_can_be_compared_briefly_and_none_differs_from_itself(one, other):
    assert len(describe_changes(one, other)) <= MOST_SENTENCES + 1
    assert all(cell.x < other.width and cell.y < other.height for cell in changed_cells(one, other))
    assert (describe_changes(one, one), changed_cells(one, one)) == ([], [])


def tracks(world, seed):
    """Who is where, with each entity known by its name and glyph."""
    who = {entity.glyph: (entity.name, entity.glyph) for entity in world.entities}
    return [
        (frame.status, [(one.id, who[one.glyph], one.x, one.y) for one in frame.instances])
        for frame in fortress.run(world, seed, ticks=12)
    ]


@settings(max_examples=800)
@given(st.integers(0, 2**32))
def test_two_that_run_differently_are_never_said_to_be_the_same(seed):
    rng = random.Random(seed)
    parent = replace(random_fortress(seed), seed="1")
    if parent.width * parent.height > 256:
        return
    # Namesakes make different rules read alike.
    names = rng.choice([("",), ("Twin",), ("Ann", "Bo")])
    cast = tuple(replace(entity, name=rng.choice(names)) for entity in parent.entities)
    parent = replace(parent, entities=cast)
    remix = mutated(parent, rng)
    harmless = ("unused node", "acts as before")
    told = [s for s in describe_changes(parent, remix) if not any(word in s for word in harmless)]
    if not told:
        assert all(tracks(parent, one) == tracks(remix, one) for one in (None, 2, 3))


def frames_of_each_level(world):
    """Less the instances' nodes, which may be numbered otherwise."""
    return [
        (
            frame.status,
            frame.numbers,
            frame.events,
            [replace(one, node=0) for one in frame.instances],
        )
        for level in range(1, world.level_count + 1)
        for seed in (2, 3)
        for frame in fortress.run(world, seed, ticks=8, level=level)
    ]


@pytest.mark.parametrize("seeds", [range(30), pytest.param(range(30, 200), marks=pytest.mark.slow)])
def test_nor_are_two_of_version_2(seeds):
    harmless = ("unused node", "acts as before")
    alike = 0
    for seed in seeds:
        rng = random.Random(seed)
        parent, donor = (random_fortress_2(one, "abc", (5, 6), 8) for one in (seed, seed + 5000))
        for remix in (crossed(parent, donor, rng) for _ in range(8)):
            told = describe_changes(parent, remix)
            if all(any(word in sentence for word in harmless) for sentence in told):
                alike += 1
                assert frames_of_each_level(parent) == frames_of_each_level(remix), seed
    assert alike


@given(st.integers(0, 2**32))
def test_resizing_hides_no_other_change(seed):
    rng = random.Random(seed)
    parent = random_fortress(seed)
    remix = mutated(parent, rng)
    told = describe_changes(parent, remix)
    assume(remix.width == parent.width < 64 and len(told) < MOST_SENTENCES)
    assert set(told) < set(describe_changes(parent, widened(remix)))
