import json
import random
import re
from html import unescape

import pytest
from sqlalchemy import select

from fortress.web.fortresses.tables import Publication
from fortress.web.search import dialects, index, terms
from fortress.web.search.tables import SearchEntry
from tests.support.people import Person
from tests.support.texts import ONE_CRATE

pytestmark = pytest.mark.both_databases

SQUARES = "".join(map(chr, range(0x3300, 0x3358)))  # each stands for a word in Japanese


def text_of(name, notes="", tags="", hero="Keeper"):
    settings = f"name: {name}\nnotes: {notes}\ntags: {tags}"
    return ONE_CRATE.replace("name: One Crate", settings).replace("Keeper", hero)


def publish(person, name, **words):
    return person.ask("POST", "/fortresses", text=text_of(name, **words))["id"]


def pages(person, **query):
    """All that is found, page after page."""
    while True:
        page = person.client.get("/api/v1/fortresses", params=query).json()
        yield from page["items"]
        if not (cursor := page["next_cursor"]):
            return
        query["cursor"] = cursor


def found(person, q="", **query):
    return [item["name"] for item in pages(person, q=q, **query) if item["author"] != "fortress"]


def test_one_search_covers_names_notes_tags_and_entities(stranger):
    publish(stranger, "Werewolf Café", tags="Real-time")
    publish(stranger, "Den", hero="Wolf")
    publish(stranger, "森の物語", notes="Two WOLVES. 黒い狼がいます 🐺", tags="maze, mice")
    publish(stranger, "100% _", notes="늑대가 산다. Crème brûlée")
    expected = {
        "wolf": ["Werewolf Café", "森の物語", "Den"],
        "Wolves": ["森の物語", "Den"],
        "CAFE wolf": ["Werewolf Café"],
        "#mazes, mouse": ["森の物語"],
        "creme": ["100% _"],
        **{part: ["森の物語"] for part in ["物語", "狼", "黒い狼がい", "🐺"]},
        **{part: ["100% _"] for part in ["늑대", "%", "_"]},
        **{
            part: []
            for part in ["狼黒", "wolf unicorn", '"', "a' OR 1 NOT *:&|!(", "x" * 200, SQUARES]
        },
    }
    assert {q: found(stranger, q) for q in expected} == expected
    assert found(stranger, "wolf", sort="newest") == ["森の物語", "Den", "Werewolf Café"]
    assert found(stranger, tag="#Real Time") == found(stranger, name="rewolf") == ["Werewolf Café"]
    assert found(stranger, tag="real") == found(stranger, name="wolves") == []
    assert "Wolves, Sheep and Grass" in stranger.names("/fortresses?q=wolf")[:2]


def test_the_index_follows_edits_updates_moderation_and_deletion(ada, moderator, begin):
    its_id = publish(ada, "Quokka", tags="numbat")
    path = f"/fortresses/{its_id}"
    ada.ask("PATCH", path, name="Wombat", notes="bilby")
    assert (found(ada, "quokka"), found(ada, "wombat bilby numbat")) == ([], ["Wombat"])
    ada.ask("POST", f"{path}/revisions", text=text_of("Wombat", tags="dingo"))
    assert (found(ada, "bilby"), found(ada, tag="dingo")) == ([], ["Wombat"])
    assert ada.get(f"{path}?revision=1")["tags"] == ["numbat"]
    for listed in (False, True):
        ada.ask("PATCH", path, listed=listed)
        assert found(ada, "dingo") == ["Wombat"] * listed
    moderator.ask("POST", f"/moderation{path}/hide")
    assert found(ada, "dingo") == found(moderator, "dingo", sort="liked") == []
    ada.ask("DELETE", path)
    with begin() as database:
        assert "dingo" not in str(database.scalars(select(SearchEntry.terms)).all())


def test_the_words_of_a_held_update_are_found_only_once_it_is_approved(ada, moderator, open_site):
    path = f"/fortresses/{publish(ada, 'Wombat')}"
    moderator.ask("PUT", f"/moderation{path}/pick")
    held = Person(open_site(hold_new_posts=True), **ada.headers)
    held.ask("POST", f"{path}/revisions", text=text_of("Wombat", tags="dingo"))
    assert found(ada, "dingo") == found(ada, tag="dingo") == []
    moderator.ask("POST", f"/moderation{path}/restore")
    assert found(ada, "dingo") == ["Wombat"]
    assert "Moderators’ picks" in ada.page("/").text


@pytest.mark.parametrize(("few", "many"), [(99, 99), (0, 99), (0, 0)])
def test_every_plan_pages_through_what_a_plain_reading_finds(
    stranger, begin, monkeypatch, few, many
):
    dialect = dialects.dialect_of(stranger.client.app.state.reader)
    monkeypatch.setattr(type(dialect), "few", few)
    monkeypatch.setattr(type(dialect), "many", many)
    monkeypatch.setattr(index, "_AT_ONCE", 40)
    rng, words = random.Random(few + many), ["yak", "zebu", "okapi"]
    model = publish(stranger, "Model")
    with begin() as database:
        table = Publication.__table__
        row = dict(database.execute(select(table).filter_by(id=model)).mappings().one())
        rows, serial = [], row["serial"]
        for number in range(90):
            serial += rng.choice([1, 1, 2, terms.STRETCH, 70 * terms.STRETCH * (number == 9) + 1])
            name, notes = (" ".join(rng.sample(words, rng.randrange(3))) for _ in range(2))
            own = {"id": f"{'b' * 10}{'cdfghjkmnp'[number // 10]}{'cdfghjkmnp'[number % 10]}"}
            own |= {"serial": serial, "credit_id": str(number), "plays": rng.randrange(4)}
            own |= {
                "review": rng.choice(["shown", "shown", "hidden"]),
                "name": name,
                "notes": notes,
            }
            rows.append(row | own)
        database.execute(table.insert(), rows)
        index.add_missing(database)
    for q in ["yak", "zebu okapi"]:

        def has(text, q=q):
            return set(q.split()) <= set(text.split())

        shown = [row for row in rows if row["review"] == "shown"]
        matching = [row for row in reversed(shown) if has(f"{row['name']} {row['notes']}")]
        orders = {
            "newest": matching,
            "best": sorted(matching, key=lambda row: not has(row["name"])),
            "played": sorted(matching, key=lambda row: -row["plays"]),
        }
        for sort, expected in orders.items():
            ids = [item["id"] for item in pages(stranger, q=q, sort=sort, limit=7)]
            assert ids == [row["id"] for row in expected] != []


def test_the_box_finds_makers_of_public_work_and_a_page_links_its_tags(stranger, ada):
    its_id = publish(ada, "Wombat", tags="c# & <b>")
    stranger.register("Adam").publish(listed=False)
    assert re.findall(r'href="/u/(\w+)"', stranger.page("/?q=ADA").text) == ["Ada"]
    (link,) = re.findall(r'href="(/\?tag=[^"]+)"', stranger.page(f"/f/{its_id}").text)
    tagged = stranger.page(unescape(link)).text
    assert "Wombat" in tagged
    assert "<b>" not in tagged
    records = map(json.loads, stranger.send("GET", "/export").text.splitlines())
    (record,) = (one for one in records if one.get("name") == "Wombat")
    assert record["tags"] == ["c# & <b>"]
