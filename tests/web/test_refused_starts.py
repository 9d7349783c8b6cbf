"""A start that cannot go on names the cause, and no secret."""

import sqlite3
import traceback

import psycopg
import pytest
from sqlalchemy import make_url

from fortress.web.core.settings import Settings
from fortress.web.startup import StartupError, prepare_site

# Every part of a password here holds 4711, and no address leads beyond the test's folder.
SECRETS = [
    ("DATABASE_URL", "postgresql://u:a4711@/d?host=HERE", "No such file"),
    ("DATABASE_URL", "postgresql://u@/d?host=HERE&password=a4711", "No such file"),
    ("DATABASE_URL", "postgresql://u@/d?host=HERE&password=a@4711", "No such file"),
    ("DATABASE_URL", "postgresql://u@/d?host=HERE&sslpassword=a4711", "No such file"),
    ("DATABASE_URL", "postgresql://u@/d?host=HERE&password=a4711&b4711=c", "& as %26"),
    ("DATABASE_URL", "postgresql://u:a4711@b4711@localhost/d?host=HERE", "@ as %40"),
    ("DATABASE_URL", "postgresql://u:a4711@/b4711@/d?host=HERE", "@ as %40"),
    ("DATABASE_URL", "postgresql://u:a4711@b:c4711@/d?host=HERE", "@ as %40"),
    ("DATABASE_URL", "postgresql://u:a4711/d", "must look like"),
    ("SMTP_URL", "smtp://u:a4711/b4711@127.0.0.1", "FORTRESS_SMTP_URL: .* / as %2F"),
    ("SMTP_URL", "smtp://u:4711/b4711@127.0.0.1", "/ as %2F"),
    ("SMTP_URL", "smtp://u:a4711#b@127.0.0.1", "# as %23"),
    ("SMTP_URL", "smtp://u:é4711@127.0.0.1", "ASCII"),
    ("RATE_LIMITS", "redis://:a4711/b@127.0.0.1", "FORTRESS_RATE_LIMITS: .* / as %2F"),
    ("RATE_LIMITS", "redis://u:a4711", "must look like"),
    ("RATE_LIMITS", "redisx://:a4711@127.0.0.1", "FORTRESS_RATE_LIMITS"),
]


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("FORTRESS_DATA_DIR", str(tmp_path))


@pytest.mark.parametrize(("name", "value", "cause"), SECRETS, ids=range(len(SECRETS)))
def test_a_faulty_address_is_refused_without_its_password(
    name, value, cause, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(f"FORTRESS_{name}", value.replace("HERE", str(tmp_path)))
    with pytest.raises(StartupError, match=cause) as refusal:
        prepare_site()
    told = "".join(traceback.format_exception(refusal.value))
    assert "4711" not in told.replace(str(tmp_path), "")


def test_a_sqlite_that_could_not_write_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(StartupError, match=r"SQLite 3\.34\.1, and the site needs 3\.35"):
        prepare_site()
    assert list(tmp_path.iterdir()) == []


def test_a_user_who_may_not_add_pg_trgm_is_told_what_mends_it(postgres_server):
    address = postgres_server.new_database()
    settings = Settings(database_url=str(make_url(address).set(username="tenant")))
    with psycopg.connect(address, autocommit=True) as administrator:
        administrator.execute("CREATE ROLE tenant LOGIN")
        administrator.execute("GRANT ALL ON SCHEMA public TO tenant")
        with pytest.raises(StartupError, match="run CREATE EXTENSION pg_trgm in it"):
            prepare_site(settings)
        administrator.execute("CREATE EXTENSION pg_trgm")
    assert prepare_site(settings) == settings


def test_a_user_with_no_home_needs_only_to_name_a_database(tmp_path, monkeypatch):
    def unknown(_uid):
        raise KeyError

    for name in ("FORTRESS_DATA_DIR", "HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pwd.getpwuid", unknown)
    with pytest.raises(StartupError, match="no home: set FORTRESS_DATA_DIR"):
        prepare_site()
    monkeypatch.setenv("FORTRESS_DATABASE_URL", f"sqlite:///{tmp_path}/site.db")
    prepare_site()
    assert (tmp_path / "site.db").stat().st_size > 0
