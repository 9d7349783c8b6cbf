import re
from dataclasses import asdict

import pytest

import fortress
from tests.support.people import Person
from tests.support.texts import ONE_CRATE

SECRET = "Zanzibar"
WAYS_OUT_OF_SIGHT = {
    "unlisted": lambda id_, ada, _: ada.ask("PATCH", f"/fortresses/{id_}", listed=False),
    "hidden": lambda id_, _, mod: mod.ask("POST", f"/moderation/fortresses/{id_}/hide"),
    "banned": lambda _id, _, mod: mod.ask("PUT", "/moderation/bans/ada"),
}
TAILS = ["", "/play", "/embed", "/family", "/scores", "/offline.html", "/map.svg", "/changes.svg"]
API_TAILS = ["", "/text", "/lineage", "/changes", "/reuses", "/scores"]


def pages_of(fortress_id):
    yield from (f"/f/{fortress_id}{tail}" for tail in TAILS)
    yield from (f"/api/v1/fortresses/{fortress_id}{tail}" for tail in API_TAILS)
    yield f"/studio?remix={fortress_id}"


def borrowing(origin):
    return f"{ONE_CRATE}\n-- FORTRESS ORIGINS --\n@: {origin}/0\n"


@pytest.mark.parametrize("way", WAYS_OUT_OF_SIGHT)
def test_what_is_out_of_sight_shows_through_nothing(stranger, ada, ben, moderator, way):
    elder = ben.publish("Elder")["id"]
    secret = ada.publish(
        SECRET, borrowing(elder).replace("- Target", f"- {SECRET}"), parent_id=elder
    )["id"]
    remix = ben.publish("Remix", borrowing(secret), parent_id=secret)["id"]
    item = ben.ask("POST", "/backpack", fortress_id=secret, glyph="*")["id"]
    paths = [
        "/",
        "/?sort=remixed",
        "/?name=zanz&limit=1",
        "/u/ada",
        "/u/ben",
        "/stats",
        "/backpack",
    ]
    paths += [
        f"/api/v1/{path}"
        for path in ("fortresses", "fortresses?author=ada", "export", "backpack", "me/data")
    ]
    paths += [*pages_of(elder), *pages_of(remix)]

    def leaks():
        texts = {path: ben.page(path).text for path in paths}
        into = asdict(fortress.parse(ONE_CRATE))
        texts["borrowing"] = ben.send("POST", f"/backpack/{item}/imports", into=into).text
        return [path for path, text in texts.items() if secret in text or SECRET in text]

    assert len(leaks()) > 20
    WAYS_OUT_OF_SIGHT[way](secret, ada, moderator)
    assert leaks() == []
    assert stranger.get(f"/fortresses/{elder}")["remixes"] == 0
    own_pages = [
        *pages_of(secret),
        f"/f/{secret}/preview.png",
        f"/api/v1/fortresses/{secret}/solution",
    ]
    assert {ben.page(path).status_code for path in own_pages} == {200 if way == "unlisted" else 404}
    assert {one.page(f"/f/{secret}").status_code for one in (ada, moderator)} == {200}
    assert ada.names("/me/fortresses") == [SECRET]


def test_hiding_a_parent_leaves_its_remixes_and_downloads_working(stranger, ada, moderator):
    parent = ada.publish()["id"]
    file = stranger.page(f"/api/v1/fortresses/{parent}/text").text
    earlier = stranger.publish("Earlier", file)["id"]
    moderator.ask("POST", f"/moderation/fortresses/{parent}/hide")
    later = stranger.publish("Later", file)["id"]
    for remix in (earlier, later):
        assert "a fortress that is hidden" in stranger.page(f"/f/{remix}").text
        assert (
            stranger.status("POST", f"/fortresses/{remix}/scores", seed="7", inputs="RRRR") == 201
        )
    moderator.ask("POST", f"/moderation/fortresses/{parent}/restore")
    assert stranger.get(f"/fortresses/{later}")["parent_id"] == parent


def test_a_hidden_example_leaves_the_front_page(stranger, moderator):
    for place in ("data-showcase", "data-preview"):
        example = re.search(rf'{place}="(\w+)"', stranger.page("/").text)[1]
        moderator.ask("POST", f"/moderation/fortresses/{example}/hide")
        front = stranger.page("/").text
        assert (example in front, place in front) == (False, True)


def test_its_maker_cannot_bring_back_what_is_hidden(stranger, ada, moderator):
    fortress_id = ada.publish()["id"]
    moderator.ask("POST", f"/moderation/fortresses/{fortress_id}/hide")
    assert (
        ada.ask("PATCH", f"/fortresses/{fortress_id}", listed=True, name="x")["review"] == "hidden"
    )
    assert stranger.names("/fortresses?author=ada") == []


def test_reports_wait_for_a_moderator_and_each_person_counts_once(stranger, ada, ben, moderator):
    rude, fine = (ada.publish(name)["id"] for name in ("Rude", "Fine"))
    for person, about, reason in [
        (ben, rude, "a"),
        (ben, rude, "b"),
        (stranger, rude, "<b>"),
        (ben, fine, "d"),
    ]:
        person.ask("POST", f"/fortresses/{about}/reports", reason=reason)
    cases = moderator.get("/moderation/fortresses")["items"]
    assert [(one["name"], one["reports"], one["reasons"]) for one in cases] == [
        ("Rude", 2, ["<b>", "b"]),
        ("Fine", 1, ["d"]),
    ]
    assert "&lt;b&gt;" in moderator.page("/moderation").text
    moderator.ask("POST", f"/moderation/fortresses/{rude}/hide")
    moderator.ask("POST", f"/moderation/fortresses/{fine}/restore")
    assert moderator.names("/moderation/fortresses") == []
    assert moderator.names("/moderation/fortresses?pile=hidden") == ["Rude"]


def test_lifting_a_ban_brings_back_all_but_what_was_hidden(stranger, ada, moderator):
    _, hidden = (ada.publish(name)["id"] for name in ("Fine", "Rude"))
    moderator.ask("POST", f"/moderation/fortresses/{hidden}/hide")
    moderator.ask("PUT", "/moderation/bans/ADA")
    assert stranger.status("GET", "/users/ada") == 404
    assert all(words in moderator.page("/u/ada").text for words in ("Lift the ban", "Rude"))
    moderator.ask("DELETE", "/moderation/bans/ada")
    assert stranger.names("/fortresses?author=ada") == ["Fine"]
    bans = {"dork": 409, "fortress": 409, "mod": 409, "nobody": 404, "%00": 404}
    assert {name: moderator.status("PUT", f"/moderation/bans/{name}") for name in bans} == bans


def test_held_posts_show_only_once_let_through_and_new_words_are_held_again(open_site, moderator):
    stranger = Person(open_site(hold_new_posts=True))
    maker = stranger.in_a_new_browser()
    receipt = maker.publish("Held")
    path = f"/fortresses/{receipt['id']}"
    assert (receipt["review"], stranger.status("GET", path)) == ("held", 404)
    assert "awaits a moderator" in maker.page(f"/f/{receipt['id']}").text
    assert moderator.names("/moderation/fortresses") == ["Held"]
    moderator.ask("POST", f"/moderation{path}/restore")
    assert maker.ask("PATCH", path, name="Held", listed=True)["review"] == "shown"
    assert stranger.names()[0] == "Held"
    assert maker.ask("PATCH", path, notes="Something rude")["review"] == "held"
    assert "Held" not in stranger.names()
