"""Classic rules hold only version 1, and the partner must have as much to offer there."""

from dataclasses import replace
from itertools import product

import pytest

import fortress
from fortress.model.checks.validation import find_errors
from fortress.model.edits.behaviours import add_behaviour
from fortress.search.partner.bestiary import MANNERS
from tests.search.partner.witness import is_seen, share
from tests.support.sampling import sampled
from tests.support.strategies import random_fortress
from tests.support.texts import version_1

POND = replace(fortress.parse(version_1("pond")), rules="classic", seed="1")
SNACK = replace(fortress.parse(version_1("midnight-snack")), rules="classic")
USED = sorted(
    {name for manners in MANNERS.values() for names in manners.values() for name in names}
)


def assert_classic(world):
    assert (world.rules, world.rules_version, list(find_errors(world))) == ("classic", 1, [])


def yard(node="move"):
    return fortress.parse(
        "-- FORTRESS --\nrules: classic\n\n"
        f"a\n-- NODES --\n0: {node}\n\nb\n-- NODES --\n0: move\n\n"
        "-- INIT FORT --\n###########\n#a........#\n#.....b...#\n#........b#\n###########\n"
    )


def test_every_behaviour_that_the_partner_uses_fits_any_classic_fortress():
    for name, seed in product(USED, range(12)):
        world = replace(random_fortress(seed), rules="classic")
        first, *_, last = (*world.labels(), *world.labels())
        assert_classic(add_behaviour(world, name, first, last))


@pytest.mark.parametrize("node", ["move", "idle"])
@pytest.mark.parametrize(
    ("name", "deed"),
    [
        ("hunt", ("a", "caught", "b")),
        ("collect", ("a", "caught", "b")),
        ("chase", ("a", "chased", "b")),
        ("guard", ("a", "chased", "b")),
        ("multiply", ("a", "cloned", "a")),
        ("create", ("a", "added", "b")),
        ("grow", ("a", "transformed", "b")),
        ("expire", ("a", "died", "a")),
    ],
)
def test_a_classic_behaviour_does_what_it_is_named_for(name, deed, node):
    assert share(add_behaviour(yard(node), name, "a", "b"), deed) > 0.5


@pytest.mark.parametrize("world", sampled([POND, SNACK], quick=1))
def test_a_classic_fortress_is_offered_an_enemy_that_catches(world):
    offers = fortress.suggest_entities(world, 1)
    assert len(offers) >= 3
    for offer in offers:
        assert_classic(offer.fortress)
    (enemy,) = (offer for offer in offers if offer.role == "enemy")
    assert any(is_seen(enemy.fortress, (enemy.glyph, "caught", one)) for one in world.labels())


def test_a_classic_fortress_breeds_new_behaviours():
    variations = fortress.breed(yard(), 1, lock_map=True)
    assert len(variations) == 6
    assert any("chases" in one.summary for one in variations)
    for variation in variations:
        assert_classic(variation.fortress)


def test_one_that_cannot_catch_learns_to_under_classic_rules():
    bout = fortress.spar(yard(), "a", 1, quarry="b")
    assert bout.improved
    assert_classic(bout.fortress)
    assert share(bout.fortress, ("a", "caught", "b")) > 0.5
