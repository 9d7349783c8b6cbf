"""Updates at the same address."""

import re
from dataclasses import replace
from html import unescape

import pytest

import fortress
from fortress.web.fortresses import updating
from tests.support.people import at_once, exported
from tests.support.texts import ONE_CRATE, edited

PINNABLE = [
    *(f"/api/v1/fortresses/{{}}{route}" for route in ("", "/text", "/scores", "/reuses")),
    *(f"/f/{{}}{page}" for page in ("", "/play", "/embed", "/scores", "/family", "/reuses/0")),
    "/f/{}/map.svg",
]


WORLD = fortress.parse(ONE_CRATE)
KEEPER, CRATE, TARGET = WORLD.entities
WOLF = fortress.Entity("w", (fortress.Node("move"),), name="Wolf")


def file_of(**changes):
    return fortress.dumps(replace(WORLD, **changes))


def download(person, game, query=""):
    return person.send("GET", f"/fortresses/{game['id']}/text{query}").text


@pytest.mark.both_databases
def test_an_update_keeps_the_address_and_each_revision_can_be_pinned(ada, ben):
    game = ada.publish()
    route = f"/fortresses/{game['id']}"
    ben.ask("PUT", f"{route}/like")
    first_file = ben.send("GET", f"{route}/text").text
    second = ada.update(game, edited(name="Mended", seed="another"), note=" A fix ")
    assert second | {"token": None} == {**game, "name": "Mended", "revision": 2, "likes": 1}
    assert ben.get(route)["fortress"]["seed"] == "another"
    assert ben.send("GET", f"{route}/text?revision=1").text == first_file
    assert [(one["note"], one["changes"]) for one in ben.get(f"{route}/revisions")["items"]] == [
        ("", []),
        ("A fix", ["It is now called “Mended”, and was “One Crate”.", "It has another seed."]),
    ]
    for path in (one.format(game["id"]) for one in PINNABLE):
        old, missing = (ben.page(f"{path}?revision={number}") for number in (1, 3))
        assert (old.status_code, missing.status_code) == (200, 404), path
        # The page's list of revisions quotes the new name.
        assert "Mended" not in old.text.replace("“Mended”", ""), path
    assert "there is a newer one" in ben.page(f"/f/{game['id']}?revision=1").text
    assert "there is a newer one" not in ben.page(f"/f/{game['id']}?revision=2").text


@pytest.mark.both_databases
def test_updates_at_once_get_numbers_of_their_own(ada):
    game = ada.publish()
    made = at_once(lambda seed: ada.update(game, edited(seed=f"s{seed}")), range(5))
    assert sorted(one["revision"] for one in made) == [2, 3, 4, 5, 6]


def test_a_repeat_an_equal_update_and_one_too_many_publish_nothing(ada, monkeypatch):
    game = ada.publish()
    route = f"/fortresses/{game['id']}/revisions"
    same = ada.send("POST", route, text=download(ada, game), note="Nothing")
    assert (same.status_code, "since revision 1" in same.json()["detail"]) == (409, True)
    key = {"Idempotency-Key": "once"}
    sent = [(edited(seed=8), key), (edited(seed=9), {}), (edited(seed=8), key)]
    assert [ada.update(game, text, headers=one)["revision"] for text, one in sent] == [2, 3, 2]
    monkeypatch.setattr(updating, "MOST_REVISIONS", 3)
    assert "at most 3 revisions" in ada.send("POST", route, text=ONE_CRATE).json()["detail"]
    assert ada.status("POST", route, text="nonsense") == 422
    assert len(ada.get(route)["items"]) == 3


def test_signed_out_work_is_updated_by_its_token_or_browser_until_it_is_claimed(stranger, ada):
    browser = stranger.in_a_new_browser()
    game = browser.publish()
    holder, route = stranger.holding(game["token"]), f"/fortresses/{game['id']}"
    assert holder.update(game, edited(seed=8))["revision"] == 2
    assert browser.update(game, edited(seed=9))["revision"] == 3
    ada.ask("POST", f"{route}/claim", headers=browser.headers)
    for former in (holder, browser):
        assert former.status("POST", f"{route}/revisions", text=ONE_CRATE) in (401, 403)
    assert ada.update(game, ONE_CRATE)["revision"] == 4


@pytest.mark.both_databases
def test_a_remix_stays_with_the_revision_that_it_was_made_from(ada, ben):
    game = ada.publish()
    first_file = download(ben, game)
    ada.update(game, edited(seed=8))
    second_file = download(ben, game)
    ada.update(game, file_of(seed="8", entities=(*WORLD.entities, WOLF)))
    assert f"parent: {game['id']}\n" in first_file
    remixes = [
        ben.publish(text=first_file),
        ben.publish(text=second_file, parent_id=game["id"]),
        ben.publish(text=edited(seed=8), parent_id=game["id"], parent_revision=2),
        ben.publish(text=edited(seed=8), parent_id=game["id"]),
    ]
    told = [ben.get(f"/fortresses/{one['id']}/changes") for one in remixes]
    assert [one["parent_revision"] for one in remixes] == [1, 2, 2, 3]
    assert [one["ancestor"]["revision"] for one in told] == [1, 2, 2, 3]
    assert [one["sentences"] for one in told] == [[], [], [], ["Removed Wolf."]]
    assert f'href="/f/{game["id"]}?revision=2"' in ben.page(f"/f/{remixes[1]['id']}").text
    wrong = {"text": ONE_CRATE, "parent_id": game["id"], "parent_revision": 4}
    assert ben.status("POST", "/fortresses", **wrong) == 422

    remix = ben.update(remixes[0], edited(download(ben, remixes[0]), seed=5))
    assert (remix["parent_id"], remix["parent_revision"], remix["remixes"]) == (game["id"], 1, 0)
    changes = f"/fortresses/{remix['id']}/changes"
    assert ben.get(changes)["sentences"] == ["It has another seed."]
    assert ben.get(f"{changes}?revision=1")["sentences"] == []
    links = [(one["revision"], one["parent_revision"]) for one in exported(ben, "remix")]
    assert links == [(2, 1), (1, 2), (1, 2), (1, 3)]


@pytest.mark.both_databases
def test_a_credit_stays_true_as_both_fortresses_change(ada, ben):
    source = ada.publish(text=file_of(entities=(*WORLD.entities, WOLF)))
    route = f"/fortresses/{source['id']}"
    ada.update(source, file_of(entities=(WOLF, *WORLD.entities)))
    borrowers = []
    for revision, origin in ((1, f"{source['id']}/3"), (None, f"{source['id']}@2/0")):
        item = ben.ask("POST", "/backpack", fortress_id=source["id"], revision=revision, glyph="w")
        ben.ask("DELETE", f"/backpack/{item['id']}")
        assert item["entity"]["origin"] == origin
        cast = (*WORLD.entities, replace(WOLF, origin=origin))
        borrowers.append(ben.publish("Borrower", file_of(entities=cast)))

    def reuses(query=""):
        items = ben.get(f"{route}/reuses{query}")["items"]
        return [(one["entity"], one["source_revision"]) for one in items]

    assert (reuses(), reuses("?revision=1")) == ([(0, 1), (0, 2)], [(3, 1), (3, 2)])
    wolfs_card = ben.page(f"/f/{source['id']}").text.split('<li class="panel">')[1]
    assert ("Wolf" in wolfs_card, wolfs_card.count("Borrower")) == (True, 2)
    origins = [one["origin"] for one in exported(ben, "entity") if one["origin"]]
    assert origins == [f"{source['id']}@1/3", f"{source['id']}@2/0"]

    # Its file has lost the origin, which must not lose the credit.
    ben.update(borrowers[0], file_of(entities=(KEEPER, WOLF, CRATE, TARGET)))
    ben.update(borrowers[1], ONE_CRATE)
    assert reuses() == [(0, 1)]
    assert f"w: {source['id']}/3" in download(ben, borrowers[0])
    assert f"w: {source['id']}@2/0" in download(ben, borrowers[1], "?revision=1")

    wizard = fortress.Entity("w", (fortress.Node("idle"),), name="Wizard")
    ada.update(source, file_of(entities=(wizard, *WORLD.entities)))
    assert reuses() == []
    assert f'href="/f/{source["id"]}?revision=1"' in ben.page(f"/f/{borrowers[0]['id']}").text


@pytest.mark.both_databases
def test_a_levels_scores_last_while_its_map_does(ada, ben):
    near = WORLD.level(1)
    far = replace(near, map=(*near.map[:2], "#......#", near.map[3]))
    farther = replace(near, map=(*near.map[:2], "#.....##", near.map[3]))
    game = ada.publish(text=fortress.dumps(WORLD.with_levels([near, far])))
    scores = f"/fortresses/{game['id']}/scores"
    for level, inputs in ((1, "RRRR"), (2, ".RRRR")):
        ben.ask("POST", scores, seed="7", inputs=inputs, level=level)

    def boards(*levels):
        ada.update(game, fortress.dumps(WORLD.with_levels(levels)))
        pages = (ben.get(f"{scores}?level={level + 1}") for level in range(len(levels)))
        return [[one["inputs"] for one in page["items"]] for page in pages]

    assert boards(near, farther) == [["RRRR"], []]
    assert boards(farther, far, near) == [[], [".RRRR"], ["RRRR"]]
    watch = unescape(ben.page(f"/f/{game['id']}/scores?level=3").text)
    assert re.search(r"/play\?revision=3#seed=7&keys=RRRR&\S*level=3", watch)

    ada.update(game, edited(seed=8))
    late = {"seed": "7", "inputs": "RRRR"}
    assert ada.status("POST", scores, **late) == 422
    assert ada.ask("POST", scores, **late, revision=1)["rank"] == 2
    assert ben.get(scores)["items"] == []


@pytest.mark.slow
def test_the_figures_the_verdict_and_the_exports_follow_the_update(ada, ben):
    game = ada.publish()
    solution, before = f"/fortresses/{game['id']}/solution", ben.get("/stats")
    assert ben.get(solution)["seed"] == "7"
    ada.update(game, file_of(seed="8", entities=(*WORLD.entities, WOLF)), note="A wolf")
    after = ben.get("/stats")
    assert [after[name] - before[name] for name in ("fortresses", "entities")] == [0, 1]
    assert after["actions"] == before["actions"] | {"move": before["actions"]["move"] + 1}
    assert [ben.get(solution + query)["seed"] for query in ("", "?revision=1")] == ["8", "7"]
    assert exported(ben, "fortress")[-1]["revision"] == 2
    for records in (exported(ben, "revision"), ada.get("/me/data")["revisions"]):
        told = [(one["fortress_id"], one["note"], one["fortress"]["seed"]) for one in records]
        assert told == [(game["id"], "", "7"), (game["id"], "A wolf", "8")]
        assert records[1]["changes"] == ["Added Wolf.", "It has another seed."]
