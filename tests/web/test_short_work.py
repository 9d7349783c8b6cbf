"""On PostgreSQL the busiest routes run on the event loop, which nothing may hold up."""

from concurrent.futures import ThreadPoolExecutor

import anyio
import pytest
from sqlalchemy import column, literal_column, select, table, text, update

from fortress.web.core.database.reading import prepared
from fortress.web.fortresses.tables import Publication

pytestmark = pytest.mark.parametrize("database_kind", ["postgresql"])

WAITING = text("SELECT count(*) FROM pg_locks WHERE NOT granted")
CUT_OFF = text(
    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
    " WHERE datname = current_database() AND pid != pg_backend_pid()"
)


def test_the_busiest_routes_take_no_thread(ada, stranger, monkeypatch):
    game = ada.publish()["id"]
    in_threads, run_sync = [], anyio.to_thread.run_sync

    def noted(work, *arguments, **options):
        in_threads.append(work)
        return run_sync(work, *arguments, **options)

    monkeypatch.setattr(anyio.to_thread, "run_sync", noted)
    for path in ("/", "/?q=crate", "/u/ada", f"/f/{game}", f"/f/{game}/play", f"/f/{game}/map.svg"):
        assert ada.page(path).is_success
    assert ada.ask("PUT", f"/fortresses/{game}/like") == {"likes": 1}
    assert stranger.ask("POST", f"/fortresses/{game}/plays") == {"plays": 1}
    assert ada.ask("PUT", "/drafts/mine", revision=0, text="name: Mine")["revision"] == 1
    assert in_threads == []


def test_likes_that_wait_for_their_row_hold_up_no_page_and_no_save(ada, begin):
    game = ada.publish()["id"]
    with ThreadPoolExecutor(5) as fan:
        with begin() as database:
            database.execute(update(Publication).filter_by(id=game).values(likes=5))
            likes = [fan.submit(ada.ask, "PUT", f"/fortresses/{game}/like") for _ in range(5)]
            while not likes[0].done() and database.scalar(WAITING) < 2:
                pass
            assert 'title="0 likes"' in ada.page(f"/f/{game}").text
            assert ada.ask("PUT", "/drafts/mine", revision=0, text="")["revision"] == 1
        assert [one.result() for one in likes] == [{"likes": 6}] * 5


def test_a_write_on_a_lost_connection_is_done_once_on_a_new_one(ada, begin):
    game = ada.publish()["id"]
    with begin() as database:
        assert database.scalars(CUT_OFF).all()
    ada.publish(parent_id=game)
    assert ada.get(f"/fortresses/{game}")["remixes"] == 1


def test_only_a_statement_that_asks_for_it_is_prepared(client):
    work = client.app.state.short_work
    known = select(column("statement")).select_from(table("pg_prepared_statements"))

    def prepared_afterwards(reader):
        for statement in [select(literal_column("1")), prepared(select(literal_column("2")))] * 8:
            reader.rows(statement)
        return [sql for (sql,) in reader.rows(known)]

    assert client.portal.call(work.look_up, prepared_afterwards) == ["SELECT 2"]
