from dataclasses import replace
from typing import get_args

import pytest

import fortress
from benchmarks.judging import TRIED, audition
from fortress.model.checks.diagnosis import diagnose
from fortress.model.entity import Entity
from fortress.model.rules import Node
from fortress.model.vocabulary import Effect
from fortress.search.partner.results import Role
from fortress.search.partner.suggesting.borrowable import is_borrowable
from fortress.search.partner.suggesting.library import likeness, name_keys
from tests.search.partner.witness import is_seen
from tests.support.texts import STARTER, example


@pytest.fixture(scope="module")
def offers_by_example():
    return {world: fortress.suggest_entities(world, 1) for world in map(fortress.example, TRIED)}


@pytest.mark.slow
def test_for_most_examples_the_top_suggestion_adds_much_and_harms_no_one(offers_by_example):
    verdicts = []
    for world, offers in offers_by_example.items():
        adds, usual, wiped_out = audition(world, offers[0].fortress, 15)
        verdicts.append(adds >= 2 and adds > usual and not wiped_out)
    assert sum(verdicts) >= 0.8 * len(verdicts)


@pytest.mark.slow
def test_each_game_is_offered_an_enemy_that_catches_its_player(offers_by_example):
    games = {world: offers for world, offers in offers_by_example.items() if world.playable}
    assert len(games) >= 6
    for game, offers in games.items():
        (enemy,) = (offer for offer in offers if offer.role == "enemy")
        player = next(one for one in game.entities if one.playable)
        assert is_seen(enemy.fortress, (enemy.glyph, "caught", player.glyph)), game.name


@pytest.mark.parametrize(
    ("stem", "lent"),
    [
        ("life", []),
        ("epidemic", []),
        ("snake", ["Apple", "Hedgehog"]),
        ("boom-and-bust", ["Pasture"]),
        ("wolves-sheep-grass", ["Grass Tuft", "Sheep", "Wolf"]),
        ("bubble-crab", ["Jellyfish", "Squid", "Snapper", "Coral"]),
    ],
)
def test_what_makes_no_sense_outside_its_fortress_is_not_borrowed(stem, lent):
    cast = fortress.example(stem).entities
    assert [one.name for one in cast if is_borrowable(one, cast)] == lent


def test_a_role_with_no_offer_says_why():
    still, reasons = fortress.parse(example("rock-paper-scissors")), {}
    offers = fortress.suggest_entities(still, 1, on_missing=reasons.__setitem__)
    assert sorted([*reasons, *(offer.role for offer in offers)]) == sorted(get_args(Role))
    assert reasons["enemy"] == "Nothing here moves, so there is no one to hunt."
    assert not any(one.moves for one in still.entities)


def test_each_role_has_an_offer_that_plays_it():
    offers = fortress.suggest_entities(STARTER, 1)
    assert offers == fortress.suggest_entities(STARTER, 1)
    by_role = {offer.role: offer for offer in offers}
    assert by_role.keys() == {"enemy", "bystander", "item", "decoration"}
    for role, offer in by_role.items():
        assert offer.fortress.entity(offer.glyph).moves == (role in ("enemy", "bystander"))
        assert offer.fortress.instances[: len(STARTER.instances)] == STARTER.instances
        assert offer.adapted == [
            one.glyph
            for one in STARTER.entities
            if offer.glyph in offer.fortress.entity(one.glyph).mentions
        ]
        assert diagnose(offer.fortress) == []
        assert "the Frog" in offer.reason.replace("The", "the") or "Heron" in offer.reason


@pytest.mark.slow
def test_what_makers_put_beside_a_namesake_is_preferred_and_credited():
    def pond(name, frog, hunter):
        heron, prey, _ = STARTER.entities
        cast = replace(heron, name=hunter), replace(prey, name=frog)
        return replace(STARTER, name=name, parent=name.lower(), entities=cast, instances=())

    library = [pond("Desert", "Locust", "Viper"), *[pond("Marsh", "Tree frogs", "Otter")] * 2]
    borrowed = [
        (offer.fortress.entity(offer.glyph), offer.credit)
        for seed in range(8)
        for offer in fortress.suggest_entities(STARTER, seed, library=library)
        if offer.role == "enemy" and offer.credit
    ]
    otters = [(one.origin, credit.name) for one, credit in borrowed if one.name == "Otter"]
    assert set(otters) == {("marsh/0", "Marsh")}
    assert len(otters) >= 3 * (len(borrowed) - len(otters))


def test_no_newcomer_makes_more_players():
    game = fortress.parse(example("crates"))
    offers = [offer for seed in range(5) for offer in fortress.suggest_entities(game, seed)]
    for offer in offers:
        player = offer.fortress.entity("@")
        assert replace(player, whenever=()) == game.entity("@")
        assert all(rule.contacts == [offer.glyph] for rule in player.whenever)
        assert "@" not in offer.fortress.entity(offer.glyph).targets(Effect.CREATES)


def test_a_full_cast_is_refused():
    extras = tuple(Entity(chr(0x4E00 + n), (Node("idle"),)) for n in range(61))
    with pytest.raises(ValueError, match="the cast is full"):
        fortress.suggest_entities(replace(STARTER, entities=STARTER.entities + extras))


@pytest.mark.parametrize(
    ("name", "other", "alike"),
    [
        ("Wolves", "Grey wolf", 2),
        ("FIREFLIES", "Firefly", 2),
        ("Foxes", "fox", 2),
        ("Crêpe", "crepes", 2),
        ("猫", "猫", 2),
        ("Duck", "Duckling", 1),
        ("Ant", "Antelope", 0),
        ("Sheep", "Sheet of Paper", 0),
        ("Pair of Scissors", "Sheet of Paper", 0),
        ("", "", 0),
    ],
)
def test_names_are_alike_by_their_words(name, other, alike):
    assert likeness(name, other) == likeness(other, name) == alike
    assert not alike or set(name_keys([name])) & set(name_keys([other]))


def test_sprites_are_the_librarys_first_then_namesakes_and_then_symmetric_rolls():
    found = fortress.suggest_sprites("wolves", 1, colour="teal")
    sources = ["library", "published", "rolled"]
    drawn, (first, second), rolled = ([one for one in found if one.source == s] for s in sources)
    assert (found, len(found), drawn[0].name) == ([*drawn, first, second, *rolled], 12, "Wolf")
    assert found == fortress.suggest_sprites("wolves", 1, colour="teal")
    assert first.name == second.name == "Wolf"
    assert [first.credit.name, second.credit.name] == ["Boom and Bust", "Wolves, Sheep and Grass"]
    assert len({one.sprite for one in rolled}) == len(rolled)
    assert rolled[0].sprite.colours[0] == "teal"
    for one in rolled:
        assert one.credit is None
        assert all(row == row[::-1] for row in one.sprite.rows)
        assert (
            diagnose(fortress.Fortress(entities=(Entity("a", (Node("idle"),), sprite=one.sprite),)))
            == []
        )
