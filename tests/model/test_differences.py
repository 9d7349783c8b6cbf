import random
from dataclasses import astuple, replace
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import fortress
from fortress.model.prose.differences import MOST_SENTENCES, changed_cells, describe_changes
from tests.support.mutations import mutated, widened
from tests.support.strategies import fortresses, random_fortress
from tests.support.texts import ONE_CRATE, SEEDED_POND

RULE_ORDER = Path(__file__).with_name("rule-order.txt").read_text("utf-8")
LISTED = f"{ONE_CRATE}-- INIT ENT POS --\n@-[1, 1]\n*-[3, 1]\nX-[6, 1]"
NAMESAKES = ONE_CRATE.replace("Target", "Crate")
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


@given(st.integers(0, 2**32))
def test_resizing_hides_no_other_change(seed):
    rng = random.Random(seed)
    parent = random_fortress(seed)
    remix = mutated(parent, rng)
    told = describe_changes(parent, remix)
    assume(remix.width == parent.width < 64 and len(told) < MOST_SENTENCES)
    assert set(told) < set(describe_changes(parent, widened(remix)))
