import json
from dataclasses import replace

import pytest

import fortress
from tests.support.texts import ONE_CRATE, STARTER, example

POND = fortress.dumps(STARTER)


def as_json(result):
    def plain(one):
        return fortress.to_json(one) if isinstance(one, fortress.Fortress) else vars(one)

    return json.loads(json.dumps(result, default=plain))


def ask(client, path, **body):
    answer = client.post(f"/api/v1/ideas/{path}", json=body)
    assert answer.headers["content-type"] == "application/jsonl", answer.text
    *progress, last = map(json.loads, answer.iter_lines())
    assert progress[0]["progress"] == 0
    assert all(line["result"] is None for line in progress)
    return last


@pytest.mark.parametrize(
    ("path", "body", "call"),
    [
        ("surprises", {"many": 0}, lambda: fortress.surprise("s", many=0)),
        (
            "variations",
            {"text": POND, "locked": ["H"]},
            lambda: fortress.breed(STARTER, "s", locked="H"),
        ),
        (
            "bouts",
            {"text": POND, "glyph": "H", "quarry": "f"},
            lambda: fortress.spar(STARTER, "H", "s", quarry="f"),
        ),
        (
            "lessons",
            {"text": ONE_CRATE, "glyph": "@", "replays": [{"seed": "7", "inputs": "rr rr"}]},
            lambda: fortress.teach(fortress.parse(ONE_CRATE), "@", [(7, "RRRR")], "s"),
        ),
    ],
)
def test_a_route_streams_its_progress_and_then_what_python_gives(stateless, path, body, call):
    last = ask(stateless, path, seed="s", **body)
    assert last == {"seed": "s", "progress": 1, "result": as_json(call())}


def test_missing_roles_are_listed_only_when_asked_for(client):
    still = {"text": example("rock-paper-scissors"), "seed": "1"}
    offers = ask(client, "entities", **still)["result"]
    roles = ask(client, "entities", **still, missing=True)["result"]
    assert all("fortress" in offer for offer in offers)
    assert roles[: len(offers)] == offers
    assert {"role": "enemy", "reason": "Nothing here moves, so there is no one to hunt."} in roles


def test_a_fresh_seed_is_named_so_that_it_can_be_asked_again(stateless):
    first = ask(stateless, "variations", text=POND)
    assert ask(stateless, "variations", text=POND, seed=first["seed"]) == first


@pytest.mark.parametrize(
    ("path", "body", "detail"),
    [
        ("surprises", {"busy": 1.5}, "busy: Input should be less than or equal to 1"),
        ("variations", {"text": "nonsense"}, "The fortress has an error"),
        ("variations", {"text": POND, "locked": ["Q"]}, 'No entity has the glyph "Q".'),
        ("bouts", {"text": ONE_CRATE, "glyph": "@"}, "Keeper follows the player's keys"),
        ("lessons", {"text": POND, "glyph": "H", "replays": []}, "replays: List should have"),
    ],
)
def test_bad_input_is_a_422_before_any_line(stateless, path, body, detail):
    answer = stateless.post(f"/api/v1/ideas/{path}", json=body)
    assert answer.status_code == 422
    assert answer.json()["detail"].startswith(detail)


def marsh(name, **changes):
    heron, *others = STARTER.entities
    return fortress.dumps(
        replace(STARTER, entities=(replace(heron, name=name, **changes), *others))
    )


def test_only_what_is_public_is_lent_and_it_credits_its_first_maker(client, ada, ben, moderator):
    for rival in ada.get("/fortresses")["items"]:  # or the examples' hunters would be preferred
        moderator.ask("POST", f"/moderation/fortresses/{rival['id']}/hide")
    first = ada.publish(text=marsh("Otter"))
    ben.publish(text=marsh("Otter", origin=f"{first['id']}/0"))
    ben.publish(text=marsh("Unlisted otter"), listed=False)
    moderator.ask(
        "POST", f"/moderation/fortresses/{ben.publish(text=marsh('Rude otter'))['id']}/hide"
    )

    def lent():
        return [one for one in ben.get("/ideas/sprites?name=OTTERS") if one["credit"]]

    credit = {"name": "My pond", "id": first["id"], "author": "Ada"}
    assert [(one["name"], one["origin"], one["credit"]) for one in lent()] == [
        ("Otter", f"{first['id']}/0", credit)
    ]
    offers = [
        offer
        for seed in "1234"
        for offer in ask(client, "entities", text=POND, seed=seed)["result"]
        if "tter" in offer["fortress"]["entities"][-1]["name"]
    ]
    assert {json.dumps(offer["credit"]) for offer in offers} == {json.dumps(credit)}
    ada.ask("DELETE", f"/fortresses/{first['id']}")
    assert lent() == []
