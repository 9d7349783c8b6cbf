"""How many began each level, and how many won it."""

import random
from datetime import timedelta
from urllib.parse import urlencode

import pytest
from sqlalchemy import select

from fortress.web.core.clock import now
from fortress.web.level_counts.tables import LevelCount
from tests.support.people import at_once
from tests.support.texts import SEEDED_POND, crate_levels

SHORT, LONG, LONGER = "@*X", "@.*X", "@..*X"


def attempt(person, game, **query):
    return person.send("POST", f"/fortresses/{game['id']}/level-counts?{urlencode(query)}")


def counts(maker, game, part="levels"):
    tallies = maker.get(f"/fortresses/{game['id']}/level-counts")[part]
    return [(one["level"], one["began"], one["won"]) for one in tallies]


@pytest.fixture
def game(ada):
    return ada.publish(text=crate_levels(SHORT, LONG))


@pytest.mark.both_databases
def test_each_player_counts_once_and_the_maker_never(game, ada, stranger):
    players = [stranger.in_a_new_browser() for _ in range(4)]
    at_once(lambda player: attempt(player, game, level=2), players * 2)
    at_once(lambda player: attempt(player, game, level=2, won=True), players[:3] * 2)
    assert attempt(ada, game, won=True).json() == {"counts": False}
    assert counts(ada, game) == [(1, 0, 0), (2, 4, 3)]


def test_whatever_is_claimed_over_several_days_no_more_win_than_began(
    game, ada, stranger, monkeypatch
):
    chance = random.Random(1)
    players = [stranger.in_a_new_browser() for _ in range(4)]
    for step in range(30):
        today = now() + timedelta(days=step // 6)
        monkeypatch.setattr("fortress.web.reactions.service.now", lambda today=today: today)
        attempt(chance.choice(players), game, began=chance.random() < 0.2, won=True)
        (_, began, won), _ = counts(ada, game)
        assert won <= began
    assert won > 0


def test_a_changed_level_starts_afresh_and_a_moved_one_goes_on(game, ada, ben, stranger):
    attempt(ben, game, level=1, won=True)
    attempt(ben, game, level=2)
    ada.update(game, crate_levels(LONGER, SHORT))
    attempt(ben, game, level=2, won=True)
    attempt(stranger, game, level=1, revision=1)
    attempt(stranger, game, level=2, revision=1)
    assert counts(ada, game) == [(1, 0, 0), (2, 2, 1)]
    assert counts(ada, game, "others") == [(2, 2, 0)]
    page = ada.page(f"/f/{game['id']}/level-counts").text
    assert all(words in page for words in ("50%", "Level 2 of revision 1"))


def test_only_the_maker_is_led_to_them(game, ada, ben):
    assert ["level-counts" in one.page(f"/f/{game['id']}").text for one in (ada, ben)] == [
        True,
        False,
    ]


def test_what_cannot_be_counted_is_refused(game, ada, ben):
    world = ada.publish(text=SEEDED_POND)
    refusals = attempt(ben, game, level=3), attempt(ben, game, revision=2), attempt(ben, world)
    assert [one.status_code for one in refusals] == [422, 404, 409]


def test_they_are_in_the_makers_download_and_go_with_the_fortress(game, ada, ben, begin):
    attempt(ben, game, won=True)
    tally = {"fortress_id": game["id"], "revision": 1, "level": 1, "began": 1, "won": 1}
    assert [one.get("/me/data")["level_counts"] for one in (ada, ben)] == [[tally], []]
    ada.ask("DELETE", f"/fortresses/{game['id']}")
    with begin() as database:
        assert database.scalars(select(LevelCount)).all() == []


@pytest.mark.slow
def test_a_large_game_is_counted_once_though_its_route_is_run_again(ada, ben):
    game = ada.publish(text=crate_levels(*(f"@{'.' * 30}*{'.' * (n % 20)}X" for n in range(400))))
    assert attempt(ben, game, level=400, won=True).json() == {"counts": True}
    assert counts(ada, game)[-2:] == [(399, 0, 0), (400, 1, 1)]
