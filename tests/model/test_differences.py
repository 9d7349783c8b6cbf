from dataclasses import astuple

import pytest
from hypothesis import given

import fortress
from fortress.model.differences import MOST_SENTENCES, changed_cells, describe_changes
from tests.support.strategies import fortresses
from tests.support.texts import ONE_CRATE, SEEDED_POND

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
