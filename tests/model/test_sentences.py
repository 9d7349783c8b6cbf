import pytest

import fortress
from fortress.model.prose.sentences import describe_goal, describe_machine, describe_scatter
from fortress.model.prose.wording import Wording
from tests.support.strategies import random_fortress
from tests.support.texts import POND, with_settings


def test_a_machine_reads_in_the_order_that_its_edges_are_tried():
    world = fortress.parse("""
        o - Owl
        -- NODES --
        0: move
        1: chase m
        2: idle
        3: idle
        4: add o
        -- EDGES --
        0-2: none
        0-1: within m 4
        1-2: after 1
        1-1: nextTo m
        2-3: none
        3-0: chance 5
        3-4: touch o
        4-0: step 3

        m
        -- NODES --
        0: idle
    """)
    assert describe_machine(world.entities[0], world.labels()) == [
        "Starts by wandering.",
        "While wandering, if m is within 4, chase it.",
        "Otherwise, wait (stage 1).",
        "While chasing m, if it is next to m, keep chasing it.",
        "While chasing m, after 1 tick, wait (stage 1).",
        "After waiting (stage 1), wait (stage 2).",
        "While waiting (stage 2), if it touches an Owl, create an Owl.",
        "While waiting (stage 2), 5% of the time, wander.",
        "While creating an Owl, once every 3 ticks, wander.",
    ]


@pytest.mark.parametrize(
    ("count", "sentence"),
    [
        ("1", "At the start, a Frog is put in a random cell."),
        ("20", "At the start, a Frog is put in each of 20 random cells."),
        ("level", "At the start, a Frog is put in as many random cells as the level."),
        ("rest", "Every cell that is still empty gets a Frog."),
    ],
)
def test_a_line_of_scatter_is_a_sentence(count, sentence):
    world = fortress.parse(f"{POND}\n-- FORTRESS SCATTER --\nf: {count}")
    assert describe_scatter(world.scatter[0], Wording(world.labels())) == sentence


def test_a_goal_reads_as_one_clause():
    world = fortress.parse(with_settings(POND, "win: no H and all f on ~ and ticks 9 and any f"))
    assert describe_goal(world.win, world.labels()) == (
        "no Heron is left and every Frog is on a Reed and tick 9 is reached"
        " and any Frog is on the map"
    )


@pytest.mark.parametrize("seed", range(20))
def test_every_edge_has_a_whole_sentence(seed):
    world = random_fortress(seed)
    for entity in world.entities:
        sentences = describe_machine(entity, world.labels())
        assert len(sentences) == 1 + len(entity.edges)
        assert not any(gap in "".join(sentences) for gap in ("{", "None", " ,", " .", "  "))
