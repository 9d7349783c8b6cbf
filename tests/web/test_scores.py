import pytest

from tests.support.people import at_once
from tests.support.texts import ONE_CRATE, SEEDED_POND


@pytest.fixture
def scores(stranger):
    return f"/fortresses/{stranger.publish()['id']}/scores"


def board(person, scores):
    return [(one["rank"], one["player"], one["inputs"]) for one in person.get(scores)["items"]]


@pytest.mark.both_databases
def test_the_board_has_each_players_best_by_fewest_keys_and_then_by_who_was_first(
    stranger, ada, ben, scores, moderator
):
    def win(person, inputs):
        entry = person.ask("POST", scores, seed="7", inputs=inputs)
        return entry["rank"], entry["moves"]

    assert [win(ada, "..RRRR"), win(ben, "r r r r"), win(ben, ".RRRR")] == [(1, 6), (1, 4), (1, 4)]
    at_once(lambda skips: win(ada, "." * skips + "RRRR"), [5, 3, 0, 4, 1, 2])
    assert win(stranger.in_a_new_browser(), ".RRRRLLL") == (3, 5)
    assert board(stranger, scores) == [(1, "ben", "RRRR"), (2, "Ada", "RRRR"), (3, "dork", ".RRRR")]
    moderator.ask("PUT", "/moderation/bans/ben")
    assert board(stranger, scores) == [(1, "Ada", "RRRR"), (2, "dork", ".RRRR")]


def test_a_hinted_run_is_marked_and_ranks_after_the_others(stranger, ada, ben, scores):
    def win(person, inputs, **mark):
        entry = person.ask("POST", scores, seed="7", inputs=inputs, **mark)
        return entry["rank"], entry["moves"], entry["hinted"]

    assert win(ada, ".RRRR", hinted=True) == (1, 5, True)
    assert win(ben, "...RRRR") == (1, 7, False)
    assert win(ada, "RRRR", hinted=True) == (2, 4, True)
    assert win(ada, "RRRR") == (2, 4, True)
    assert win(ben, "RRRR", hinted=True) == (1, 7, False)
    assert [one["hinted"] for one in stranger.get(scores)["items"]] == [False, True]
    assert win(ada, "..RRRR") == (1, 6, False)


def test_a_forged_score_is_refused(ada, scores):
    forgeries = [
        ({"inputs": "RRR"}, "do not win"),
        ({"inputs": ""}, "do not win"),
        ({"inputs": "RRRA"}, "autopilot"),
        ({"inputs": "RRRQ"}, "key 4"),
        ({"seed": "8"}, "own seed"),
        ({"seed": ""}, "own seed"),
        ({"moves": 1}, "moves"),
    ]
    for forgery, mentions in forgeries:
        answer = ada.send("POST", scores, **{"seed": "7", "inputs": "RRRR", **forgery})
        assert (answer.status_code, mentions in answer.json()["detail"]) == (422, True)
    assert board(ada, scores) == []


@pytest.mark.parametrize("text", [ONE_CRATE.replace("seed: 7", ""), SEEDED_POND])
def test_only_a_game_with_a_fixed_seed_has_a_leaderboard(ada, text):
    fortress_id = ada.publish(text=text)["id"]
    answer = ada.send("POST", f"/fortresses/{fortress_id}/scores", seed="1", inputs="RRRR")
    assert "has a leaderboard" in answer.json()["detail"]
    assert "Fewest moves" not in ada.page(f"/f/{fortress_id}").text
    assert "Only a game with" in ada.page(f"/f/{fortress_id}/scores").text
