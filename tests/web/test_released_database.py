"""A database that release 0.1.0 wrote opens whole, through every migration."""

import re

import pytest
from sqlalchemy import create_engine, text

import fortress
from fortress.model.prose.differences import describe_changes
from fortress.web.core.settings import Settings
from fortress.web.startup import prepare_site
from tests.support.people import Person
from tests.support.released import losses, restore_database
from tests.support.texts import FORM, edited

pytestmark = pytest.mark.both_databases

# The places in an answer that a later release has put right, as patterns of "WHO PATH /field/…".
# An id in the path is its fortress's name, in braces. Give each its reason, and a test of its own.
CORRECTED = [
    r".*/(changes|sentences)(/\d+)?",  # the words for what a remix changed are worked out anew
    r".*\{Walls and resized\}/changes /body/cells",  # a resize hid the walls that were built
    # These gave 404, and are now compared with the nearest public ancestor.
    r".*\{Remix of the (unlisted|deleted)\}/changes /(status|body)",
]


@pytest.fixture
def released(database_url):
    record = restore_database(database_url)
    engine = create_engine(database_url)
    with engine.begin() as connection:
        later = "SET expires_at = '2999-01-01 00:00:00.000000' WHERE expires_at IS NOT NULL"
        connection.execute(text(f"UPDATE tokens {later}"))
    engine.dispose()
    return record


@pytest.fixture
def settings(released, database_url):
    return prepare_site(Settings(database_url=database_url, rate_limits="off"))


@pytest.fixture
def people(released, open_site):
    client = open_site()
    return {who: Person(client, who, **headers) for who, headers in released["headers"].items()}


def without_examples(body):
    """A release may change its examples, which then take the places of the old ones in lists."""
    if not body or "items" not in body:
        return body
    return {**body, "items": [one for one in body["items"] if one.get("author") != "fortress"]}


def test_every_answer_holds_what_the_release_answered(released, people):
    names = {fortress_id: f"{{{name}}}" for name, fortress_id in released["ids"].items()}
    lost = []
    for old in released["answers"]:
        answer = people[old["who"]].send("GET", old["path"])
        body = answer.json() if answer.is_success else None
        then = {"status": old["status"], "body": without_examples(old["body"])}
        today = {"status": answer.status_code, "body": without_examples(body)}
        path = "/".join(names.get(part, part) for part in old["path"].split("/"))
        lost += losses(then, today, f"{old['who']} {path} ")
    assert [loss for loss in lost if not re.fullmatch("|".join(CORRECTED), loss[0])] == []
    assert len(released["answers"]) > 100


def test_its_fortresses_reach_the_player_as_they_are_downloaded(released, people):
    stranger = people["stranger"]
    shown = [one for one in released["texts"] if stranger.page(f"/f/{one}").is_success]
    for one in shown:
        played = stranger.page_data(f"/f/{one}")["fortress"]
        assert played == stranger.get(f"/fortresses/{one}")["fortress"]
    assert len(shown) > 3


def test_its_remixes_say_what_changed_as_a_new_one_would(released, people):
    stranger = people["stranger"]
    told = {one: stranger.send("GET", f"/fortresses/{one}/changes") for one in released["texts"]}
    told = {one: answer.json() for one, answer in told.items() if answer.is_success}
    for remix, changes in told.items():
        before, after = (
            FORM.validate_python(stranger.get(f"/fortresses/{one}")["fortress"])
            for one in (changes["ancestor"]["id"], remix)
        )
        assert changes["sentences"] == describe_changes(before, after)
    then = [one["body"] for one in released["answers"] if one["path"].endswith("/changes")]
    old_sentences = [body["sentences"] for body in then if body]
    assert any(changes["sentences"] not in old_sentences for changes in told.values())


def test_each_of_its_fortresses_is_a_first_revision_that_an_update_leaves(released, people):
    stranger, game = people["stranger"], {"id": released["ids"]["One Crate"]}
    route = f"/fortresses/{game['id']}"
    before = [stranger.send("GET", f"{route}/{part}").text for part in ("text", "scores")]
    maker = people[stranger.get(route)["author"]]
    assert maker.update(game, edited(before[0], name="Anew"))["revision"] == 2
    after = [stranger.send("GET", f"{route}/{part}?revision=1").text for part in ("text", "scores")]
    assert after == before
    assert stranger.get(f"{route}/scores")["items"]
    examples = [f"/fortresses/{one}" for one in released["example_ids"].values()]
    assert {stranger.get(one)["revision"] for one in examples} == {1, 2}
    assert {stranger.get(f"{one}?revision=1")["fortress"]["version"] for one in examples} == {1}


def test_its_makers_are_found_without_their_accents(released, people):
    found = people["stranger"].get("/fortresses?author=zoe")["items"]
    assert "Zoë" in {one["author"] for one in found}


def test_its_downloads_open_as_the_fortresses_that_the_site_holds(released, people):
    for fortress_id, file in released["texts"].items():
        held = people["stranger"].get(f"/fortresses/{fortress_id}")["fortress"]
        opened = FORM.dump_python(fortress.parse(file), mode="json")
        for part in ("name", "notes", "seed", "win", "lose", "map", "instances"):
            assert opened[part] == held[part]


def test_its_pages_open(released, people):
    shown = [*released["texts"], *released["example_ids"].values()]
    paths = [f"/f/{fortress_id}{page}" for fortress_id in shown for page in ("", "/play")]
    paths += ["/", "/stats", "/backpack", "/account", "/u/Zoë", "/api/v1/export"]
    assert [path for path in paths if people["Zoë"].page(path).status_code != 200] == []
    assert "It looks like an attack" in people["mod"].page("/moderation").text


def test_its_passwords_tokens_and_cookies_still_give_what_they_gave(released, people):
    stranger, ids = people["stranger"], released["ids"]
    for name in ("Ada", "Zoë", "zoe"):
        assert stranger.sign_in(name, released["password"]).get("/me")["username"] == name
    for who, status in (("stranger", 401), ("ben", 403), ("owner", 200), ("browser", 200)):
        assert people[who].status("PATCH", f"/fortresses/{ids['Signed out']}", notes=who) == status
    reset = {"token": released["recovery_token"], "new_password": "another horse"}
    stranger.ask("POST", "/password-resets", **reset)
    assert stranger.sign_in("ben", "another horse").get("/me")["username"] == "ben"


def test_new_work_joins_the_old(released, people):
    zoe, parent = people["Zoë"], released["ids"]["One Crate"]
    before = zoe.get(f"/fortresses/{parent}")
    newcomer = zoe.register("newcomer")
    remix = newcomer.publish("New", parent_id=parent, listed=True)
    for fan in (zoe, newcomer):  # one of whom has liked it before
        fan.ask("PUT", f"/fortresses/{parent}/like")
    after = zoe.get(f"/fortresses/{parent}")
    assert (after["likes"], after["remixes"]) == (before["likes"] + 1, before["remixes"] + 1)
    item = zoe.get("/backpack")["items"][0]
    into = zoe.get(f"/fortresses/{remix['id']}")["fortress"]
    grown = zoe.ask("POST", f"/backpack/{item['id']}/imports", into=into)["fortress"]
    assert "Rabbit" in [entity["name"] for entity in grown["entities"]]
    zoe.ask("DELETE", "/me", password=released["password"])
    assert newcomer.get(f"/fortresses/{parent}")["likes"] == before["likes"]
