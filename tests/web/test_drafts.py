import json
import re
from dataclasses import asdict
from datetime import timedelta
from random import Random

import pytest
from sqlalchemy import func, select, update

import fortress
from fortress.model.vocabulary import LIMITS
from fortress.web.core.clock import now
from fortress.web.drafts import limits, states
from fortress.web.drafts.tables import Draft, DraftState
from fortress.web.purging import purge
from tests.support.people import PASSWORD, at_once
from tests.support.texts import ONE_CRATE

FORM = json.loads(json.dumps(asdict(fortress.parse(ONE_CRATE))))


def save(person, revision, text, path="/drafts/a", **more):
    return person.send("PUT", path, revision=revision, text=text, **more)


def kept_texts(person):
    kept = person.get("/drafts/a/states")["items"]
    return [person.get(f"/drafts/a/states/{one['revision']}")["text"] for one in kept]


def key_of(person):
    return re.search(r'name="fortress-account" content="(\w+)"', person.page("/guide").text)[1]


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ({"text": "name: Cave\nno fortress \0 猫"}, "Cave"),
        ({"fortress": FORM}, "One Crate"),
        (
            {
                "fortress": FORM,
                "text": "",
                "standing": "diverged",
                "parent": {"id": "x", "name": "X", "revision": 2},
                "published": {"id": "y", "revision": 3},
                "conflict": True,
            },
            "One Crate",
        ),
    ],
)
def test_a_draft_comes_back_as_it_was_saved(ada, content, name):
    assert ada.ask("PUT", "/drafts/A-1", revision=0, **content) == {"id": "A-1", "revision": 1}
    assert ada.get("/drafts/A-1").items() >= {**content, "revision": 1}.items()
    assert ada.names("/drafts") == [name]


def test_half_a_surrogate_pair_is_kept_and_bad_input_is_refused(client, ada):
    def put(body, path="a"):
        headers = {**ada.headers, "Content-Type": "application/json"}
        return client.put(f"/api/v1/drafts/{path}", content=body, headers=headers).status_code

    assert put(r'{"revision": 0, "text": "name: \ud83d\u0000"}') == 200
    assert ada.get("/drafts/a")["text"] == "name: \ud83d\0"
    bad = [
        '{"revision": 0}',
        '{"text": ""}',
        '{"revision": 0, "text": "", "fortress": {}}',
        '{"revision": 99999999999, "text": ""}',
        '{"revision": 0, "fortress": {"a": NaN}}',
        '{"revision": 0, "text": "", "marks": ["no mark"]}',
    ]
    assert {put(body, "b") for body in bad} == {422}
    assert {put('{"revision": 0, "text": ""}', path) for path in ("a_b", "a" * 41, "a%0A")} == {422}
    assert ada.page("/studio?draft=%00").status_code == 200


@pytest.mark.both_databases
def test_a_stale_save_is_refused_and_a_repeat_changes_nothing(ada):
    assert [save(ada, 0, "one").json()["revision"] for _ in range(2)] == [1, 1]
    assert [save(ada, revision, "two").status_code for revision in (0, 2, 1, 1)] == [
        409,
        409,
        200,
        200,
    ]
    assert save(ada, 1, "", "/drafts/b").status_code == 409
    racing = at_once(lambda n: save(ada, 2, f"{n}", marks=[f"w{n}-1"]).status_code, range(8))
    assert sorted(racing) == [200] + [409] * 7
    assert ada.get("/drafts/a")["text"] == str(racing.index(200))


def test_no_one_else_sees_a_draft_and_a_tab_names_its_account(ada, ben, moderator, stranger):
    save(ada, 0, "name: Secret")
    for other in (ben, moderator):
        assert other.status("GET", "/drafts/a") == 404
        assert other.names("/drafts") == []
        assert "Secret" not in other.page("/studio?draft=a").text + other.page("/u/Ada").text
    assert "Secret" in ada.page("/studio").text
    hers, his = ({"Fortress-Account": key_of(person)} for person in (ada, ben))
    assert [save(ben, 0, "", headers=meant).status_code for meant in (hers, his)] == [401, 200]

    # The last account's serial is used again on SQLite, and so is its name here.
    meant = {"Fortress-Account": key_of(moderator)}
    moderator.ask("DELETE", "/me", password=PASSWORD)
    assert save(stranger.register("mod"), 0, "", headers=meant).status_code == 401


def test_states_are_kept_at_intervals_and_before_another_writer(ada, begin):
    for revision in range(4):
        save(ada, revision, f"mine {revision}", marks=[f"me-{revision + 1}"])
    assert kept_texts(ada) == ["mine 0"]
    with begin() as database:
        database.execute(update(Draft).values(state_kept_at=now() - states.INTERVAL))
    save(ada, 4, "mine 4", marks=["me-5"])
    save(ada, 5, "other", marks=["you-1", "me-5"])
    assert kept_texts(ada) == ["mine 4", "mine 3", "mine 0"]

    assert ada.ask("POST", "/drafts/a/states/1/restore")["revision"] == 7
    restored = ada.get("/drafts/a")
    assert (restored["text"], restored["marks"][1:]) == ("mine 0", ["you-1", "me-5"])
    assert kept_texts(ada)[0] == "other"
    (downloaded,) = ada.get("/me/data")["drafts"]
    assert [one["text"] for one in downloaded["states"]] == kept_texts(ada)[::-1]


def test_a_burst_of_saves_leaves_the_newest_states(ada):
    for revision in range(20):
        save(ada, revision, f"{revision}")
    assert kept_texts(ada)[:10] == [f"{n}" for n in range(18, 8, -1)]
    assert len(kept_texts(ada)) <= 11  # a period may have ended meanwhile


def test_thinning_leaves_the_last_state_of_each_recent_day_and_little_else():
    chance, time, kept, last_of_day = Random(1), now(), [], {}
    for revision in range(1500):
        time += timedelta(minutes=chance.choice([2] * 20 + [300, 2000]))
        last_of_day[time.date()] = revision
        kept = states.thinned([states.State(revision, time, 1), *kept], time, 1000)
    revisions = [state.revision for state in kept]
    recent = {last for day, last in last_of_day.items() if (time.date() - day).days < 30}
    assert recent | set(range(1490, 1500)) <= set(revisions)
    assert time - kept[-1].updated_at > timedelta(days=60)
    assert len(kept) < 70
    assert states.thinned(kept, time, 3) == kept[:3]


def test_a_deleted_draft_can_be_brought_back_for_30_days(ada, begin):
    save(ada, 0, "one")
    save(ada, 1, "name: Two")
    assert ada.status("DELETE", "/drafts/a?revision=1") == 409
    ada.ask("DELETE", "/drafts/a?revision=2")
    assert save(ada, 1, "name: Two").status_code == 200  # a late repeat
    assert (ada.names("/drafts"), ada.names("/deleted-drafts")) == ([], ["Two"])
    ada.ask("POST", "/deleted-drafts/a/restore")
    assert ada.status("DELETE", "/drafts/a?revision=2") == 409  # likewise
    assert kept_texts(ada) == ["one"]

    ada.ask("DELETE", "/drafts/a")
    for days, status, rows in ((29, 200, 1), (30, 404, 0)):
        with begin() as database:
            database.execute(update(Draft).values(deleted_at=now() - timedelta(days=days)))
        assert ada.status("GET", "/deleted-drafts/a") == status
        with begin() as database:
            purge(database)
            assert database.scalar(select(func.count()).select_from(DraftState)) == rows


@pytest.mark.parametrize("revision", [0, 1])
def test_a_save_undoes_a_deletion(ada, revision):
    save(ada, 0, "one")
    ada.ask("DELETE", "/drafts/a")
    save(ada, revision, "two")
    assert ada.get("/drafts/a")["text"] == "two"


def test_a_full_account_says_why_and_what_helps(ada, monkeypatch):
    monkeypatch.setattr(limits, "MOST_DRAFTS", 2)
    monkeypatch.setattr(limits, "MOST_BYTES", 4 * 4096)
    answers = [save(ada, 0, "", f"/drafts/{name}") for name in "abc"]
    assert [answer.status_code for answer in answers] == [200, 200, 403]
    assert "at most 2 drafts" in answers[2].text
    ada.ask("DELETE", "/drafts/b")
    large = Random(1).randbytes(12_000).hex()
    assert "for good" in save(ada, 1, large).text
    ada.ask("DELETE", "/deleted-drafts/b")
    assert save(ada, 1, large).status_code == 200


@pytest.mark.slow
def test_the_largest_fortress_fits_beside_its_text(ada):
    content = {"text": "\n" * LIMITS.text_bytes, "fortress": {"notes": "x" * (4 * 2**20 - 100)}}
    ada.ask("PUT", "/drafts/a", revision=0, standing="applied", **content)
    assert ada.get("/drafts/a").items() >= content.items()
    assert "8 MiB" in save(ada, 1, "x" * 8 * 2**20).json()["detail"]
