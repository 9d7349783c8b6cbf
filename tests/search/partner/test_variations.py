import re
from dataclasses import replace

import pytest

import fortress
from fortress.model.checks.diagnosis import diagnose
from fortress.model.prose.differences import describe_changes
from fortress.model.vocabulary import Effect
from tests.support.sampling import sampled
from tests.support.strategies import random_fortress
from tests.support.texts import STARTER, example


def places(world, glyph):
    return [placed for placed in world.instances if placed.glyph == glyph]


def test_six_variations_each_say_what_changed_and_run_differently():
    variations = fortress.breed(STARTER, 1)
    assert variations == fortress.breed(STARTER, 1) != fortress.breed(STARTER, 2)
    assert len({variation.summary for variation in variations}) == 6
    usual = [list(fortress.run(STARTER, seed, 200)) for seed in range(8)]
    for variation in variations:
        assert variation.changes == describe_changes(STARTER, variation.fortress)
        assert variation.summary
        assert diagnose(variation.fortress) == []
        assert [list(fortress.run(variation.fortress, seed, 200)) for seed in range(8)] != usual


def test_a_lost_catch_is_told_as_a_loss_and_leaves_the_notes():
    farm = fortress.parse(
        "-- FORTRESS --\nseed: 1\n"
        "notes: My farm. Seen in trial runs: the Dog catches the Piglet. Enjoy!\n\n"
        "D - Dog\n-- NODES --\n0: chase p\n1: take p\n-- EDGES --\n0-1: touch p\n1-0: none\n\n"
        "p - Piglet\n-- NODES --\n0: move\n\n"
        "-- INIT FORT --\n########\n#D...p.#\n#..p..p#\n########\n"
    )
    children = [
        one for seed in range(4) for one in fortress.breed(farm, seed, locked="p", lock_map=True)
    ]
    tame = [one for one in children if [*map(str, one.fortress.entity("D").nodes)] == ["chase p"]]
    assert {(one.summary, one.fortress.notes) for one in tame} == {
        (
            "The Dog no longer catches the Piglet.",
            "My farm. Seen in trial runs: the Dog chases the Piglet. Enjoy!",
        )
    }


def test_notes_that_a_maker_has_reworded_are_left_alone():
    notes = "Seen in trial runs: the Heron gobbles up the Frog."
    assert {one.fortress.notes for one in fortress.breed(replace(STARTER, notes=notes), 1)} == {
        notes
    }


@pytest.mark.parametrize("seed", range(5))
def test_what_is_locked_stays(seed):
    for child in (one.fortress for one in fortress.breed(STARTER, seed, locked="Hf")):
        for glyph in "Hf":
            assert child.entity(glyph) == STARTER.entity(glyph)
            assert places(child, glyph) == places(STARTER, glyph)
    children = [one.fortress for one in fortress.breed(STARTER, seed, lock_map=True)]
    assert {(child.map, child.instances) for child in children} == {
        (STARTER.map, STARTER.instances)
    }


@pytest.mark.parametrize("stem", sampled(["crates", "ducklings", "midnight-snack"], quick=1))
def test_a_game_keeps_its_goals_and_its_one_player_through_generations(stem):
    game = world = fortress.parse(example(stem))
    for generation in range(8):
        world = fortress.breed(world, generation)[generation % 3].fortress
    assert (world.win, world.lose, len(places(world, "@"))) == (game.win, game.lose, 1)
    assert [one.playable for one in world.entities] == [one.playable for one in game.entities]
    assert all("@" not in one.targets(Effect.CREATES) for one in world.entities)


@pytest.mark.parametrize(
    ("world", "options", "message"),
    [
        (STARTER, {"locked": "Hf~", "lock_map": True}, "everything is locked"),
        (STARTER, {"locked": "Q"}, 'no entity has the glyph "Q"'),
        (replace(STARTER, instances=()), {}, "no one on the map"),
    ],
)
def test_bad_input_is_refused(world, options, message):
    with pytest.raises(ValueError, match=message):
        fortress.breed(world, 1, **options)


@pytest.mark.parametrize("seed", sampled(range(12), quick=3))
def test_whatever_it_is_given_all_that_the_partner_offers_can_be_saved(seed):
    world = random_fortress(seed)
    if not world.instances:
        world = replace(STARTER, rules="classic")
    offers = [*fortress.breed(world, seed), *fortress.suggest_entities(world, seed)]
    for entity in world.entities[:2]:
        try:
            if entity.playable:
                offers.append(fortress.teach(world, entity.glyph, [(seed, "UDLR.ARRD" * 9)], seed))
            else:
                offers.append(fortress.spar(world, entity.glyph, seed))
        except ValueError as refusal:
            assert re.search("no key of|cannot spar|never appears", str(refusal))  # noqa: PT017
    for offer in offers:
        assert fortress.parse(fortress.dumps(offer.fortress)) == offer.fortress
