import json
from collections import Counter

import pytest

from fortress.examples import load_examples
from tests.support.texts import FORM, ONE_CRATE, example

pytestmark = pytest.mark.both_databases


def test_the_export_has_every_listed_fortress_and_no_private_word(stranger, ada):
    parent = ada.publish(text=example("crates"))["id"]
    remixes = [ada.publish(f"Remix {number}", parent_id=parent)["id"] for number in range(25)]
    answer = stranger.send("GET", "/export")
    head, *records = map(json.loads, answer.text.splitlines())
    assert answer.headers["Content-Type"] == "application/jsonl"
    assert (head["type"], head["version"], head["licence"]) == ("dataset", 1, "CC BY 4.0")
    assert head["terms"] in stranger.page_data("/studio")["terms"]

    fortresses = {one["id"]: one for one in records if one["type"] == "fortress"}
    assert len(fortresses) == len(load_examples()) + 26
    assert FORM.validate_python(fortresses[parent]["fortress"]).map == load_examples()["crates"].map
    parts = Counter(
        one["type"] for one in records if one.get("fortress_id") in (parent, remixes[0])
    )
    assert parts == {"entity": 6, "sprite": 3}
    assert [(one["id"], one["parent_id"]) for one in records if one["type"] == "remix"] == [
        (remix, parent) for remix in remixes
    ]
    assert [
        word for word in ("example.org", "argon2", "token", "visitor") if word in answer.text
    ] == []


def test_the_figures_follow_the_gallery(stranger, ada):
    before = stranger.get("/stats")
    examples = load_examples().values()
    assert before["nodes"] == sum(len(one.nodes) for world in examples for one in world.entities)
    first = ada.publish()["id"]
    second = ada.publish(parent_id=first)["id"]
    stranger.publish(text=ONE_CRATE.replace("play_push *", "move"), parent_id=second)
    ada.publish(parent_id=second, listed=False)
    ada.ask("POST", f"/fortresses/{first}/plays")
    after = stranger.get("/stats")
    grown = {"fortresses": 3, "games": 2, "authors": 2, "plays": 1, "entities": 9, "nodes": 9}
    assert {name: after[name] - before[name] for name in grown} == grown
    assert (after["share_remixed"], after["deepest_lineage"]) == (2 / after["fortresses"], 3)
    assert Counter(after["actions"]) - Counter(before["actions"]) == {
        "idle": 6,
        "play_push": 2,
        "move": 1,
    }
    assert f"<strong>{after['fortresses']}</strong>" in stranger.page("/stats").text
