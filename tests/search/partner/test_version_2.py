"""What the partner keeps, counts and refuses where there are numbers, lists and levels."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

import fortress
from fortress.model.checks.validation import find_errors
from fortress.search.partner.judging.trials import Trials
from tests.search.partner.witness import watch
from tests.support.random_rules import random_fortress_2
from tests.support.sampling import sampled

WORLDS = Path(__file__).parents[1] / "worlds"
TEXT = (WORLDS / "burrow.txt").read_text("utf-8")
BURROW = fortress.parse(TEXT)
KEYS = "RRDDXLLUU..RRDD"


@pytest.mark.parametrize(("catcher", "victim"), [("@", ","), ("G", "b"), ("@", "b"), ("G", "@")])
def test_catches_by_taking_becoming_and_losing_are_counted_as_a_witness_does(catcher, victim):
    trials = Trials(random.Random(1), 1)
    seeds = trials.fresh_seeds()
    report = trials.play(BURROW, seeds)
    counted = report.catches[:, report.number(catcher), report.number(victim)].tolist()
    assert counted == [watch(BURROW, int(seed)).deeds[catcher, "caught", victim] for seed in seeds]
    assert any(counted)


def test_a_sparred_entity_keeps_its_chores_and_its_edges_that_act_in_every_mode():
    bout = fortress.spar(BURROW, "G", 1, quarry="@")
    owl = bout.fortress.entity("G")
    assert bout.improved
    assert all(str(node).endswith("change hunger by 1") for node in owl.nodes)
    feeding = [(edge.source, edge.destination) for edge in owl.edges if edge.then]
    assert feeding == [(number, number) for number in range(len(owl.nodes))]


def test_a_player_that_moves_by_key_is_taught_on_any_level_and_keeps_the_rest():
    lesson = fortress.teach(BURROW, "@", [(1, KEYS), (2, KEYS, 2)], 1)
    mouse = lesson.fortress.entity("@")
    assert not mouse.playable
    assert all(str(node).startswith("change paces by 1") for node in mouse.nodes)
    assert mouse.whenever == BURROW.entity("@").whenever
    assert (lesson.rivalry, "several levels" in lesson.rivalry_message) == (None, True)


def test_no_rival_joins_a_player_whose_rules_it_would_share():
    lesson = fortress.teach(replace(BURROW, more_levels=()), "@", [(1, KEYS)], 1)
    assert (lesson.rivalry, "Mouse has rules" in lesson.rivalry_message) == (None, True)


def test_a_player_whose_keys_do_more_than_step_is_refused_with_the_reason():
    world = fortress.parse(TEXT.replace("touch G then lose", "key action then add , behind"))
    with pytest.raises(ValueError, match=r'Mouse cannot be taught: .* "key action"'):
        fortress.teach(world, "@", [(1, KEYS)], 1)


@pytest.mark.parametrize("seed", sampled(range(6), quick=1))
def test_offers_for_any_fortress_are_valid_and_leave_its_other_levels_alone(seed):
    world = random_fortress_2(seed, sides=(5, 6, 8), most_instances=10)
    offers = [*fortress.breed(world, 1), *fortress.suggest_entities(world, 1, library=[BURROW])]
    for offer in offers:
        assert list(find_errors(offer.fortress)) == []
        assert offer.fortress.more_levels == world.more_levels
