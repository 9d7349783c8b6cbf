"""The routes and pages, given a fortress with levels, numbers and speech."""

import json
from collections import Counter
from dataclasses import asdict

import pytest

import fortress
from fortress.web.fortresses.derived.texts import texts_in
from tests.support.games import TOLL_ROAD, world_of
from tests.support.random_rules import random_fortress_2
from tests.support.texts import ONE_CRATE

WORLD = fortress.parse(TOLL_ROAD)


@pytest.fixture
def game(ada):
    return ada.publish(text=TOLL_ROAD)["id"]


def test_a_simulation_takes_a_level_starts_and_the_action_key(stranger):
    asked = {"inputs": "XXRRR", "level": 2, "numbers": {"TOLL": 2}}
    frames = stranger.ask("POST", "/simulations", text=TOLL_ROAD, ticks=9, **asked)["frames"]
    assert frames == list(map(asdict, fortress.run(WORLD, **asked)))
    assert (frames[-1]["status"], frames[2]["events"][0]["text"]) == ("won", "<b>[red]Paid 2 of 2")


def test_a_solution_takes_a_level_and_starts(stranger):
    answer = stranger.ask("POST", "/solutions", text=TOLL_ROAD, level=2, numbers={"toll": 3})
    assert sorted(answer["keys"]) == [*"RRRXXX"]


@pytest.mark.parametrize(("route", "more"), [("/simulations", {"ticks": 1}), ("/solutions", {})])
def test_a_level_or_a_start_that_does_not_suit_is_refused(stranger, route, more):
    for body, mentions in [
        ({"level": 3}, "level: there is no level 3: this fortress has levels 1 to 2"),
        ({"level": 0}, "level"),
        ({"numbers": {"tol": 1}}, 'numbers: there is no world number "tol"'),
        ({"numbers": {"toll": 10}}, "from 0 to 9"),
        ({"numbers": {"toll": 1.5}}, "integer"),
        ({"numbers": {"toll": True}}, "integer"),
    ]:
        answer = stranger.send("POST", route, text=TOLL_ROAD, **more, **body)
        assert (answer.status_code, mentions in answer.json()["detail"]) == (422, True)


OWN_NUMBERS = "-- NUMBERS --\n" + "".join(f"n{n}: 0\n" for n in range(8))


@pytest.mark.parametrize(
    ("machine", "count", "limit"),
    [
        ("move", 3000, "250,000 instances"),
        ("move\n" + OWN_NUMBERS, 1000, "500,000 numbers"),
        (f'say "{"a" * 500}"', 1000, "5,000,000 characters said"),
        (", ".join(["move"] * 16), 1000, "250,000 events"),
    ],
    ids=["scatter", "numbers", "speech", "events"],
)
def test_all_that_makes_an_answer_large_is_counted(stranger, machine, count, limit):
    text = world_of(f"a\n-- NODES --\n0: {machine}", f"-- FORTRESS SCATTER --\na: {count}")
    answer = stranger.send("POST", "/simulations", text=text, ticks=100)
    assert (answer.status_code, limit in answer.json()["detail"]) == (422, True)


@pytest.mark.both_databases
def test_each_level_keeps_a_verdict_of_its_own(stranger, game):
    route = f"/fortresses/{game}/solution"
    for _ in range(2):
        assert [len(stranger.get(route + query)["keys"]) for query in ("?level=2", "")] == [4, 2]
    assert "can be won in 2 moves" in stranger.page(f"/f/{game}").text
    assert stranger.status("GET", f"{route}?level=3") == 422


@pytest.mark.both_databases
def test_each_level_has_a_leaderboard_of_its_own(ada, game):
    route = f"/fortresses/{game}/scores"
    ada.ask("POST", route, seed="7", inputs="XR")
    entry = ada.ask("POST", route, seed="7", inputs="XRRR", level=2)
    assert (entry["rank"], entry["level"], entry["moves"]) == (1, 2, 4)
    boards = [ada.get(route + query)["items"] for query in ("", "?level=2")]
    assert [[one["inputs"] for one in board] for board in boards] == [["XR"], ["XRRR"]]
    page = ada.page(f"/f/{game}/scores?level=2").text
    assert "keys=XRRR" in page
    assert "level=2&amp;replay=2" in page
    assert sorted(one["level"] for one in ada.get("/me/data")["scores"]) == [1, 2]
    assert ada.status("GET", f"{route}?level=3") == 422


def test_a_score_is_for_its_level_and_allows_no_starts_or_settings(ada, game):
    for forgery in (
        {"inputs": "XR", "level": 2},
        {"inputs": "XR", "level": 3},
        {"inputs": "R", "numbers": {"toll": 0}},
        {"inputs": "R", "settings": [[0, "toll", 0]]},
    ):
        assert ada.status("POST", f"/fortresses/{game}/scores", seed="7", **forgery) == 422


def test_a_game_that_is_won_by_a_rule_has_a_leaderboard(ada):
    text = TOLL_ROAD.replace("win: no G", "").replace("take G here", "win")
    route = f"/fortresses/{ada.publish(text=text)['id']}/scores"
    assert ada.ask("POST", route, seed="7", inputs="XR")["moves"] == 2


def test_its_page_has_its_rules_numbers_and_levels_as_text(stranger, game):
    page = stranger.page(f"/f/{game}").text
    for words in (
        "The number toll starts at 1, and stays from 0 to 9.",
        "Its paid starts at 0.",
        "Whenever ",
        "&lt;b&gt;[red]Paid",
        "Level 2: <bdi>&lt;i&gt;Far",
        "Pay &lt;u&gt;first.",
        f'href="/f/{game}/play#level=2"',
    ):
        assert words in page
    assert 'viewBox="0 0 48 24"' in stranger.page(f"/f/{game}/map.svg?level=2").text
    assert stranger.page(f"/f/{game}/map.svg?level=3").status_code == 422


def test_a_game_that_only_asks_for_keys_is_playable(stranger):
    stranger.publish(text=TOLL_ROAD.replace("play_move", "idle"))
    assert stranger.names("/fortresses?playable=true&name=toll") == ["Toll Road"]


@pytest.mark.both_databases
def test_the_figures_count_every_action_and_each_node_once(stranger):
    before = stranger.get("/stats")
    machine = "0: move, move\n-- EDGES --\n0-0: step 2 then turn left"
    stranger.publish(text=TOLL_ROAD.replace("0: idle", machine))
    after = stranger.get("/stats")
    assert after["nodes"] - before["nodes"] == 2
    uses = Counter(after["actions"]) - Counter(before["actions"])
    assert uses == Counter(["play_move", "change", "say", "take", "move", "move", "turn"])


def test_the_data_set_holds_it_whole(stranger, game):
    records = list(map(json.loads, stranger.send("GET", "/export").text.splitlines()))
    (record,) = (one for one in records if one.get("id") == game)
    exported = fortress.from_json(record["fortress"])
    assert (exported.levels, exported.numbers) == (WORLD.levels, WORLD.numbers)
    hero = next(one for one in records if one.get("fortress_id") == game)
    assert (len(hero["whenever"]), hero["numbers"][0]["name"]) == (2, "paid")


@pytest.mark.both_databases
def test_a_moderator_reads_all_that_its_maker_wrote(ben, moderator, game):
    ben.ask("POST", f"/fortresses/{game}/reports", reason="Rude")
    (case,) = moderator.get("/moderation/fortresses")["items"]
    said = "<b>[red]Paid {paid} of {toll}"
    assert case["texts"] == [said, "Near", "<i>Far", "Pay <u>first.", "toll", "unused", "paid"]
    assert "Pay &lt;u&gt;first." in moderator.page("/moderation").text


def test_a_moderator_is_told_how_much_was_left_out():
    levels = [fortress.Level(WORLD.map, notes=f"{number:02}" * 1000) for number in range(20)]
    assert texts_in(WORLD.with_levels(levels))[-1] == "(14 more are on its page.)"


def test_an_entity_brings_along_the_world_numbers_that_it_uses(ada, game):
    into = fortress.to_json(fortress.parse(ONE_CRATE))
    item = ada.ask("POST", "/backpack", fortress_id=game, glyph="@")
    assert [number["name"] for number in item["numbers"]] == ["toll"]
    borrowed = ada.ask("POST", f"/backpack/{item['id']}/imports", into=into)
    imported = ada.ask("POST", "/imports", text=TOLL_ROAD, into=into)
    for answer in (borrowed, imported):
        assert fortress.from_json(answer["fortress"]).number("toll") == WORLD.number("toll")


def test_a_lesson_takes_the_level_of_each_replay(stranger):
    text = TOLL_ROAD.replace("key action and ", "")

    def teach(level):
        replays = [{"seed": "7", "inputs": "RRR", "level": level}]
        return stranger.send("POST", "/ideas/lessons", text=text, glyph="@", replays=replays)

    assert "from 3 keys" in json.loads(teach(2).text.splitlines()[-1])["result"]["message"]
    assert "no level 3" in teach(3).json()["detail"]


def test_the_guide_lists_values_and_places(stranger):
    page = stranger.page("/guide").text
    assert [word for word in ("distance GLYPH", "down-right", "powerup") if word not in page] == []


def test_any_fortress_can_be_published_and_shown(stranger):
    for world in map(random_fortress_2, range(15)):
        game = stranger.ask("POST", "/fortresses", fortress=fortress.to_json(world))["id"]
        for page in ("", "/scores", f"/map.svg?level={world.level_count}", "/preview.png"):
            assert stranger.page(f"/f/{game}{page}").status_code == 200


def test_a_remix_shows_the_first_level_that_it_changed(stranger):
    parent = stranger.publish(text=TOLL_ROAD)["id"]
    remix = stranger.publish(text=TOLL_ROAD.replace("#@..G#", "#@.GG#"), parent_id=parent)["id"]
    told = stranger.get(f"/fortresses/{remix}/changes")
    assert (told["level"], told["cells"]) == (2, [{"x": 3, "y": 1, "kind": "added"}])
    assert stranger.get(f"/fortresses/{remix}/changes?level=1")["cells"] == []
    assert stranger.status("GET", f"/fortresses/{remix}/changes?level=3") == 422
    assert 'viewBox="0 0 48 24"' in stranger.page(f"/f/{remix}/changes.svg").text
    assert "This is level 2." in stranger.page(f"/f/{remix}").text
