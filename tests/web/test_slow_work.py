"""Slow work holds no connection and is not done in the page process."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from threading import Barrier, Event

import anyio
import pytest
from sqlalchemy.util.concurrency import await_, in_greenlet
from starlette.middleware.gzip import GZipResponder

import fortress
from fortress.web.browsing import parts, pictures
from fortress.web.core.database.short_work import ShortWork
from fortress.web.core.jobs import pool
from fortress.web.core.jobs.chores import SMALL_BYTES, Chores
from fortress.web.fortresses import definitions, publishing
from fortress.web.lineage import comparisons
from tests.support.people import at_once
from tests.support.texts import COMMENTED, FORM, ONE_CRATE, example

LARGE = ONE_CRATE.replace("- Target\n", "- Target\n" + "// padding\n" * 6000)
REPLAY = "seed=7&keys=R&tick=1&replay=1"
SOKOBAN = "#####\n#@$.#\n#####\n\n" * 700


def forget_definitions():
    for module in (definitions, parts, pictures, comparisons):
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def connections_in_use(client):
    site = client.app.state
    engines = site.engine, site.reader.engine, site.short_work.engine, site.short_work.reader.engine
    return sum(engine.pool.checkedout() for engine in set(engines))


@pytest.fixture
def chores(client, monkeypatch):
    """For each piece of work that leaves the page process, how many connections are held."""
    held = []
    run = Chores.run

    async def watched(self, work, *arguments):
        held.append(connections_in_use(client))
        return await run(self, work, *arguments)

    monkeypatch.setattr(Chores, "run", watched)
    return held


@pytest.mark.slow
def test_each_kind_of_slow_work_leaves_the_page_process_and_holds_no_connection(ada, chores):
    forget_definitions()
    original = ada.publish(text=LARGE)["id"]
    between = ada.publish(text=LARGE, parent_id=original, listed=False)["id"]
    remix = ada.publish(text=LARGE, parent_id=between)["id"]
    item = ada.ask("POST", "/backpack", text=ONE_CRATE, glyph="*")["id"]
    form = asdict(fortress.parse(LARGE))
    calls = [
        ("POST", "/compile", {"text": LARGE}),
        ("POST", "/compile", {"fortress": form}),
        ("POST", "/imports", {"text": ONE_CRATE, "into": form}),
        ("POST", "/conversions", {"text": SOKOBAN}),
        ("POST", "/offline-pages", {"text": LARGE}),
        ("POST", "/fortresses", {"text": LARGE}),
        ("POST", "/fortresses", {"text": ONE_CRATE, "parent_id": original}),
        ("POST", "/backpack", {"text": LARGE, "glyph": "@"}),
        ("POST", "/backpack", {"fortress_id": original, "glyph": "X"}),
        ("GET", "/backpack", {}),
        ("POST", f"/backpack/{item}/imports", {"into": form}),
        ("POST", f"/fortresses/{remix}/scores", {"seed": "7", "inputs": "RRRR"}),
        ("POST", f"/fortresses/{remix}/comments", {"text": "See", "replay": REPLAY}),
        ("PATCH", f"/fortresses/{remix}", {"name": "Renamed"}),
        *(("GET", f"/fortresses/{remix}{tail}", {}) for tail in ("", "/text", "/changes")),
    ]
    for method, path, body in calls:
        chores.clear()
        assert (ada.send(method, path, **body).is_success, set(chores)) == (True, {0}), path
    tails = "/scores", "/play", "", "/map.svg", "/family", "/changes.svg", "/preview.png"
    pages = [f"/f/{remix}{tail}" for tail in (*tails, "/offline.html")]
    for page in (*pages, "/backpack", f"/studio?remix={remix}"):
        chores.clear()
        assert (ada.page(page).is_success, set(chores)) == (True, {0}), page
    # These read their next batch meanwhile.
    for path in ("/me/data", "/export"):
        chores.clear()
        assert (ada.send("GET", path).is_success, bool(chores)) == (True, True), path


@pytest.mark.slow
def test_pages_are_the_same_wherever_they_are_made(ada, ben, monkeypatch):
    text = ONE_CRATE + "\n-- FORTRESS LEVEL --\nname: Second\n######\n#@*X.#\n######\n"
    original = ada.publish(text=text)["id"]
    between = ada.publish(text=text, parent_id=original, listed=False)["id"]
    remix = ada.publish(text=text.replace("#@*X.#", "#@*.X#"), parent_id=between)["id"]

    def pages():
        forget_definitions()
        return [ben.page(f"/f/{remix}{tail}").text for tail in ("", "/play", "/scores?level=2")]

    made_here = pages()
    monkeypatch.setattr("fortress.web.core.jobs.chores.SMALL_BYTES", 0)
    assert pages() == made_here
    assert ("This is level 2." in made_here[0], "Second" in made_here[2]) == (True, True)
    forget_definitions()


@pytest.mark.slow
def test_visitors_who_wait_for_a_chore_hold_no_threads(ada, client, monkeypatch):
    forget_definitions()
    small, large = (ada.publish(text=text)["id"] for text in (ONE_CRATE, LARGE))
    is_needed, may_begin = Event(), Event()
    run = Chores.run

    async def held_back(self, work, *arguments):
        is_needed.set()
        while not may_begin.is_set():
            await anyio.sleep(0.01)
        return await run(self, work, *arguments)

    def leave_two_threads():
        anyio.to_thread.current_default_thread_limiter().total_tokens = 2

    monkeypatch.setattr(Chores, "run", held_back)
    client.portal.call(leave_two_threads)
    with ThreadPoolExecutor(11) as visitors:
        waiting = visitors.map(client.get, [f"/f/{large}"] * 10)
        try:
            assert is_needed.wait(20)
            for _ in range(5):
                assert visitors.submit(client.get, f"/f/{small}").result(20).is_success
        finally:
            may_begin.set()
        assert {page.status_code for page in waiting} == {200}
    assert client.get(f"/f/{large}/map.svg?level=2").status_code == 422


@pytest.mark.slow
def test_a_chore_compresses_its_own_answer(ada, client, monkeypatch):
    path = f"/api/v1/fortresses/{ada.publish(text=LARGE)['id']}/text"
    plain = client.get(path, headers={"Accept-Encoding": "identity"})
    monkeypatch.setattr(GZipResponder, "apply_compression", None)
    packed = client.get(path, headers={"Accept-Encoding": "gzip"})
    assert [one.headers.get("Content-Encoding") for one in (plain, packed)] == [None, "gzip"]
    assert packed.text == plain.text


@pytest.mark.slow
def test_while_pages_queue_small_work_takes_only_a_free_process(ada, chores, monkeypatch):
    monkeypatch.setattr(ShortWork, "is_busy", True)
    monkeypatch.setattr(pool, "MOST_FOR_A_PERSON", 2)
    published = at_once(lambda _: ada.publish()["id"], range(12))
    assert len(set(published)) == 12
    assert 1 <= len(chores) < 12


def test_small_work_waits_for_no_other_process(ada, chores):
    ada.ask("POST", "/compile", text=ONE_CRATE)
    ada.get(f"/fortresses/{ada.publish(parent_id=ada.publish()['id'])['id']}/changes")
    assert chores == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "body",
    ['{"text": 1}', '{"text": "", "txet": 1}', '{"fortress": {"map": 3}}', '{"text": "x"}', "[]"],
)
def test_a_large_faulty_body_is_refused_as_a_small_one_is(stateless, body):
    headers = {"Content-Type": "application/json"}
    small, large = (
        stateless.post("/api/v1/imports", content=body + " " * padding, headers=headers)
        for padding in (0, SMALL_BYTES)
    )
    assert (large.status_code, large.json()) == (422, small.json())


@pytest.mark.both_databases
def test_a_parent_that_is_deleted_while_it_is_compared_is_not_quoted(
    stranger, as_owner, monkeypatch
):
    parent = stranger.publish(text=ONE_CRATE.replace("- Crate", "- Secret"))
    describe = publishing.describe_stored_changes

    def overtaken(*definitions):
        assert as_owner("DELETE", parent).is_success
        return describe(*definitions)

    monkeypatch.setattr(publishing, "describe_stored_changes", overtaken)
    remix = stranger.publish(parent_id=parent["id"])
    with stranger.client.app.state.engine.connect() as connection:
        stored = connection.exec_driver_sql("SELECT changes FROM fortresses").scalars().all()
    assert (remix["listed"], "Secret" in str(stored)) == (False, False)


@pytest.mark.both_databases
def test_signed_out_repeats_that_overlap_publish_once(stranger, monkeypatch):
    together = Barrier(2, timeout=20)
    add = publishing._add

    def add_together(*arguments):
        if in_greenlet():  # on the event loop, which must not be held up
            await_(anyio.to_thread.run_sync(together.wait))
        else:
            together.wait()
        add(*arguments)

    def send(_):
        return stranger.ask("POST", "/fortresses", headers={"Idempotency-Key": "1"}, text=ONE_CRATE)

    monkeypatch.setattr(publishing, "_add", add_together)
    first, second = at_once(send, range(2))
    assert first["id"] == second["id"]


@pytest.mark.slow
def test_the_export_says_what_the_api_does(stranger, as_owner):
    shown, unlisted, deleted = (stranger.publish(text=example("crates")) for _ in range(3))
    for source in (shown, unlisted, deleted):
        form = asdict(fortress.parse(COMMENTED))
        form["entities"][0]["origin"] = f"{source['id']}/1"
        stranger.ask("POST", "/fortresses", fortress=form, parent_id=source["id"])
    as_owner("PATCH", unlisted, listed=False)
    as_owner("DELETE", deleted)
    _, *records = map(json.loads, stranger.send("GET", "/export").text.splitlines())
    expected = []
    for summary in reversed(stranger.get("/fortresses")["items"]):
        details = stranger.get(f"/fortresses/{summary['id']}")
        names = [
            "id",
            "revision",
            "tags",
            "name",
            "author",
            "notes",
            "created_at",
            "playable",
            "plays",
            "likes",
            "fortress",
        ]
        expected.append({"type": "fortress", **{name: details[name] for name in names}})
        for number, entity in enumerate(FORM.validate_python(details["fortress"]).entities):
            place = {"fortress_id": details["id"], "number": number}
            expected.append({"type": "entity", **place, **asdict(entity)})
            if entity.sprite and entity.name:
                sprite = {"name": entity.name, **asdict(entity.sprite)}
                expected.append({"type": "sprite", **place, **sprite})
        if details["parent_id"] == shown["id"]:
            changes = stranger.get(f"/fortresses/{details['id']}/changes")["sentences"]
            link = {"id": details["id"], "parent_id": shown["id"], "changes": changes}
            link |= {"revision": 1, "parent_revision": 1}
            expected.append({"type": "remix", **link})
    assert records == json.loads(json.dumps(expected))


@pytest.mark.slow
def test_a_slow_reader_of_the_export_holds_no_connection(client):
    """The site asks for a piece only when the reader has taken the last."""
    held = []

    async def site(scope, receive, send):
        async def take(message):
            held.append(connections_in_use(client))
            await send(message)

        await stack(scope, receive, take)

    stack, client.app.middleware_stack = client.app.middleware_stack, site
    client.get("/api/v1/export", headers={"Accept-Encoding": "identity"}).raise_for_status()
    assert (len(held) > 3, set(held)) == (True, {0})
