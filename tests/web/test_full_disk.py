import pytest
from sqlalchemy import event, text

from fortress.web.core.database import full_disk
from tests.support.texts import ONE_CRATE

_REFUSE_AS_FULL = """
CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
CREATE TRIGGER refuse BEFORE INSERT ON fortresses EXECUTE FUNCTION refuse()
"""


@pytest.fixture
def full_site(client):
    """SQLite really runs out of pages. PostgreSQL is made to raise its own error for that."""
    engine = client.app.state.engine
    if engine.dialect.name == "sqlite":
        engine.dispose()
        event.listen(engine, "connect", lambda new, _: new.execute("PRAGMA max_page_count = 1"))
    else:
        with engine.begin() as connection:
            connection.execute(text(_REFUSE_AS_FULL))
    return client


def test_a_full_disk_is_named_as_the_cause_and_pages_still_open(full_site, monkeypatch):
    assert full_site.get("/healthz").status_code == 200
    body = {"text": ONE_CRATE}
    answers = (full_site.post("/api/v1/fortresses", json=body) for _ in range(300))
    refusal = next(answer for answer in answers if answer.is_error)
    assert (refusal.status_code, refusal.json()["detail"]) == (507, full_disk.DISK_FULL)
    health = full_site.get("/healthz")
    assert (health.status_code, health.json()["detail"]) == (503, full_disk.DISK_FULL)
    assert full_site.get("/").status_code == 200
    monkeypatch.setattr(full_disk, "REMEMBERED_SECONDS", 0)
    assert full_site.get("/healthz").status_code == 200


def test_sqlites_disk_is_measured_before_any_write_fails(stateless, monkeypatch):
    monkeypatch.setattr(full_disk, "LEAST_FREE_BYTES", 2**62)
    assert stateless.get("/healthz").json()["detail"] == full_disk.DISK_FULL
