from dataclasses import asdict

import pytest

import fortress
from fortress.examples import load_examples
from fortress.web.solutions import service
from tests.support.texts import ONE_CRATE

STUCK = ONE_CRATE.replace("#@.*..X#", "#*@...X#")


@pytest.fixture
def solve(stateless):
    return lambda **body: stateless.post("/api/v1/solutions", json=body)


def test_the_answer_is_that_of_the_python_call(solve):
    answer = solve(text=ONE_CRATE, seed="3", inputs="r").json()
    assert answer == asdict(fortress.solve(fortress.parse(ONE_CRATE), 3, inputs="R"))
    assert (answer["verdict"], answer["keys"]) == ("winnable", "RRR")


def test_a_game_that_cannot_be_won_is_no_failure(solve):
    answer = solve(text=STUCK)
    assert (answer.status_code, answer.json()["verdict"]) == (200, "unwinnable")


@pytest.mark.parametrize(
    ("body", "mentions"),
    [
        ({"text": ONE_CRATE, "inputs": "RQ"}, 'key 2 is "Q"'),
        ({"text": ONE_CRATE, "inputs": "R" * 20_001}, "20000"),
        ({"text": "a\n-- NODES --\n0: idle"}, "entity file"),
    ],
    ids=["key", "length", "entity"],
)
def test_a_refusal_names_its_cause(solve, body, mentions):
    answer = solve(**body)
    assert (answer.status_code, mentions in answer.json()["detail"]) == (422, True)


def test_a_search_that_takes_too_long_gives_up(monkeypatch):
    monkeypatch.setattr(service, "MOST_CPU_SECONDS", -1)
    assert service.solve(service.plan(load_examples()["crates"])).verdict == "gave_up"


def test_a_published_game_keeps_its_verdict_and_the_seed_that_it_holds_for(client, publish):
    receipt = publish(text=ONE_CRATE.replace("seed: 7", "seed: __RANDOM__"))
    page, route = f"/f/{receipt['id']}", f"/api/v1/fortresses/{receipt['id']}/solution"
    assert "can be won" not in client.get(page).text
    first = client.get(route).json()
    assert client.get(route).json() == first
    assert "With any seed, it can be won in 4 moves." in client.get(page).text


def test_a_deleted_game_has_no_verdict(client, publish, as_owner):
    receipt = publish()
    route = f"/api/v1/fortresses/{receipt['id']}/solution"
    client.get(route).raise_for_status()
    as_owner("DELETE", receipt)
    assert client.get(route).status_code == client.get(route.removesuffix("/solution")).status_code
    assert client.get(route).is_client_error
