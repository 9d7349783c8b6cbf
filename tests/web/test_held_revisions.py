"""Updates that await review, and revisions that are hidden or erased."""

import pytest
from sqlalchemy import MetaData, select

from tests.support.people import PASSWORD
from tests.support.texts import ONE_CRATE, edited

RUDE = edited(name="Rudeness", seed="rude").replace("Crate\n--", "Rudeling\n--")
ROUTES = "", "/text", "/revisions", "/scores", "/reuses", "/lineage", "/changes"
PAGES = "", "/play", "/embed", "/scores", "/family", "/reuses/1", "/map.svg", "/changes.svg"
LISTS = "/api/v1/fortresses", "/api/v1/fortresses?name=rude", "/api/v1/stats", "/u/Ada", "/"


@pytest.fixture
def holding(open_site):
    """Gives the same person, on a site that holds new posts."""
    client = open_site(hold_new_posts=True)
    return lambda person: type(person)(client, person.name, **person.headers)


def all_seen_by(person, *games, query=""):
    paths = [f"/api/v1/fortresses/{one['id']}{tail}{query}" for one in games for tail in ROUTES]
    paths += [f"/f/{one['id']}{tail}{query}" for one in games for tail in PAGES]
    seen = {path: person.page(path).text for path in (*paths, *LISTS)}
    return seen | {"export": person.send("GET", "/export").text.partition("\n")[2]}


def rude_places(person, *games):
    seen = all_seen_by(person, *games) | all_seen_by(person, *games, query="?revision=1")
    return [path for path, text in seen.items() if "Rude" in text]


def rude_tables(begin):
    with begin() as database:
        tables = MetaData()
        tables.reflect(database.connection())
        rows = {name: database.execute(select(one)).all() for name, one in tables.tables.items()}
    rows.pop("search_terms_data", None)  # FTS5's own pages, which are cleaned only as they merge
    return [name for name in rows if "rude" in repr(rows[name]).lower()]


def judge(moderator, game, number, verb):
    return moderator.status(
        "POST", f"/moderation/fortresses/{game['id']}/revisions/{number}/{verb}"
    )


def reviews(person, game):
    return [one["review"] for one in person.get(f"/fortresses/{game['id']}/revisions")["items"]]


@pytest.mark.both_databases
def test_nothing_of_a_held_update_reaches_others_until_it_is_approved(ada, ben, moderator, holding):
    source = ben.publish()
    game = ada.publish(parent_id=source["id"])
    before = all_seen_by(ben, game, source)
    crediting = f"{RUDE}\n-- FORTRESS ORIGINS --\n*: {source['id']}/1\n"
    update = holding(ada).update(game, crediting, note="Rude note")
    assert (update["revision"], update["review"]) == (2, "held")
    ada.ask("POST", f"/fortresses/{game['id']}/scores", seed="rude", inputs="RRRR", revision=2)
    assert "Rudeling" in "".join(all_seen_by(ada, game, query="?revision=2").values())
    assert "awaits a moderator" in ada.page(f"/f/{game['id']}").text
    assert all_seen_by(ben, game, source) == before

    def attempts(number):
        game_id, win = game["id"], {"seed": "rude", "inputs": "RRRR", "revision": number}
        paths = [f"/f/{game_id}{tail}?" for tail in (*PAGES, "/preview.png", "/offline.html")]
        paths += [f"/api/v1/fortresses/{game_id}{tail}?" for tail in ("", "/text", "/solution")]
        answers = [
            *(
                ben.page(f"{path}revision={number}")
                for path in (*paths, f"/studio?remix={game_id}&")
            ),
            ben.send("POST", "/backpack", fortress_id=game_id, revision=number, glyph="*"),
            ben.send("POST", f"/fortresses/{game_id}/scores", **win),
            ben.send(
                "POST", "/fortresses", text=ONE_CRATE, parent_id=game_id, parent_revision=number
            ),
        ]
        assert not any(answer.is_success for answer in answers)
        return [answer.text for answer in answers]

    assert attempts(2) == attempts(3)

    (case,) = moderator.get("/moderation/fortresses")["items"]
    assert "Renamed Crate to Rudeling." in case["update"]["changes"]
    assert "Rude note" in moderator.page("/moderation").text
    assert judge(moderator, game, 2, "restore") == 204
    assert ben.get(f"/fortresses/{game['id']}")["name"] == "Rudeness"
    assert len(ben.get(f"/fortresses/{source['id']}/reuses")["items"]) == 1
    assert moderator.get("/moderation/fortresses")["items"] == []


def test_only_the_update_that_a_moderator_saw_is_approved(ada, ben, moderator, holding):
    game, maker = ada.publish(), holding(ada)
    restore = f"/moderation/fortresses/{game['id']}/restore"
    maker.update(game, edited(seed=8))
    (seen,) = moderator.get("/moderation/fortresses")["items"]
    maker.update(game, RUDE)
    assert judge(moderator, game, 2, "restore") == 409
    assert moderator.status("POST", restore, state=seen["state"]) == 409
    assert judge(moderator, game, 3, "hide") == 204
    maker.update(game, edited(seed=9))
    moderator.ask("POST", restore)
    assert reviews(ada, game) == ["shown", "replaced", "refused", "shown"]
    changes = [one["changes"] for one in ben.get(f"/fortresses/{game['id']}/revisions")["items"]]
    assert changes == [[], ["It has another seed."]]
    assert rude_places(ben, game) == []

    maker.update(game, RUDE)
    for method in ("PUT", "DELETE"):
        moderator.ask(method, "/moderation/bans/Ada")
    assert reviews(ada, game)[-1] == "refused"


@pytest.mark.both_databases
def test_a_hidden_revision_is_quoted_nowhere_until_it_is_restored(ada, ben, moderator):
    game = ada.publish(text=RUDE)
    remix = ben.publish(parent_id=game["id"])
    assert judge(moderator, game, 1, "hide") == 409
    ada.update(game, ONE_CRATE)
    ben.ask("POST", f"/fortresses/{game['id']}/reports?revision=1", reason="It was rude")
    assert "Hide revision 1" in moderator.page("/moderation").text
    before = rude_places(ben, game, remix)
    assert judge(moderator, game, 1, "hide") == 204
    assert rude_places(ben, game, remix) == []
    assert "Remixed from" in ben.page(f"/f/{remix['id']}").text
    assert moderator.names("/moderation/fortresses") == []
    assert "Restore revision 1" in moderator.page("/moderation?pile=hidden").text
    assert judge(moderator, game, 1, "restore") == 204
    assert rude_places(ben, game, remix) == before != []


def test_what_was_hidden_does_not_come_back_with_the_update_that_mends_it(ada, ben, moderator):
    game = ada.publish(text=RUDE)
    moderator.ask("POST", f"/moderation/fortresses/{game['id']}/hide")
    assert ada.update(game, ONE_CRATE)["review"] == "hidden"
    moderator.ask("POST", f"/moderation/fortresses/{game['id']}/restore")
    assert reviews(ada, game) == ["hidden", "shown"]
    assert rude_places(ben, game) == []


@pytest.mark.both_databases
def test_deleting_erases_every_revision_and_all_that_quotes_one(ada, ben, begin):
    game = ada.publish(text=RUDE)
    ben.update(ben.publish(parent_id=game["id"]), edited(seed=8))
    ada.update(game, ONE_CRATE, note="No longer rude")
    assert "revisions" in rude_tables(begin)
    ada.ask("DELETE", f"/fortresses/{game['id']}")
    assert rude_tables(begin) == []


@pytest.mark.both_databases
def test_an_account_leaves_only_the_revisions_that_were_shown(ada, ben, moderator, holding, begin):
    game = ada.publish(text=RUDE)
    remix = ben.publish(parent_id=game["id"])
    ada.update(game, ONE_CRATE)
    judge(moderator, game, 1, "hide")
    holding(ada).update(game, RUDE)
    ada.ask("DELETE", "/me", password=PASSWORD, keep_fortresses=True)
    assert rude_tables(begin) == []
    assert reviews(moderator, game) == ["shown"]
    assert [ben.page(f"/f/{one['id']}").status_code for one in (game, remix)] == [200, 200]
