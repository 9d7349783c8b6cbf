"""The data folder, the database and its backups, under the usual umask."""

import os
import sqlite3
import stat
from contextlib import closing

import pytest
from typer.testing import CliRunner

from fortress.cli import app
from fortress.cli.console import CommandError
from fortress.web.core.settings import Settings
from fortress.web.startup import StartupError, prepare_site
from scripts.local_site import Site
from tests.support.released import restore_database
from tests.support.texts import ONE_CRATE


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def released(tmp_path):
    """A SQLite file as the first release left it, in use by another process."""
    file = tmp_path / "data/fortress.db"
    file.parent.mkdir()
    restore_database(f"sqlite:///{file}")
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA journal_mode = WAL")
        with database:
            database.execute("UPDATE edition SET number = number + 1")
        yield file


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def modes(folder):
    return {".": mode(folder), **{file.name: mode(file) for file in folder.iterdir()}}


def contents(file):
    with closing(sqlite3.connect(file)) as database:
        return sorted(database.iterdump())


def back_up(source, copy):
    settings = {"FORTRESS_DATABASE_URL": f"sqlite:///{source}"}
    CliRunner().invoke(app, ["admin", "backup", str(copy)], env=settings, catch_exceptions=False)


PRIVATE = {".": 0o700, "fortress.db": 0o600, "fortress.db-wal": 0o600, "fortress.db-shm": 0o600}


@pytest.mark.slow
def test_a_new_site_and_its_backup_are_their_owners_alone(tmp_path):
    with Site(tmp_path) as site:
        site.post("/fortresses", text=ONE_CRATE)
        site.command("admin", "backup", str(tmp_path / "copy"))
        assert (modes(tmp_path / "data"), mode(tmp_path / "copy")) == (PRIVATE, 0o600)


def test_what_the_first_release_left_open_is_closed(released):
    assert set(modes(released.parent).values()) == {0o755, 0o644}
    prepare_site(Settings(data_dir=released.parent))
    assert modes(released.parent) == PRIVATE


def test_a_folder_with_other_uses_and_a_file_named_by_mistake_are_left_alone(tmp_path):
    notes = tmp_path / "shared/notes.txt"
    notes.parent.mkdir()
    notes.write_text("These are not a database. " * 10)
    prepare_site(Settings(data_dir=notes.parent))
    with pytest.raises(StartupError, match="not a database"):
        prepare_site(Settings(database_url=f"sqlite:///{notes}"))
    assert modes(notes.parent) == {".": 0o755, "fortress.db": 0o600, "notes.txt": 0o644}


@pytest.mark.parametrize("revision", ["0001", "from a newer version"])
def test_a_backup_is_the_database_as_it_stands(released, tmp_path, revision):
    with closing(sqlite3.connect(released)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = ?", [revision])
        database.execute("UPDATE fortresses SET name = 'Outdated' WHERE example IS NOT NULL")
    before = contents(released)
    back_up(released, tmp_path / "copy")
    assert contents(tmp_path / "copy") == contents(released) == before


def test_a_backup_writes_over_nothing_and_leaves_no_failed_copy(released, tmp_path):
    earlier = tmp_path / "earlier"
    earlier.write_text("Not a database, but someone's. " * 10)
    with pytest.raises(CommandError, match="exists already"):
        back_up(released, earlier)
    with pytest.raises(CommandError, match="No such file or directory"):
        back_up(released, tmp_path / "absent/copy")
    with pytest.raises(CommandError, match="not a database"):
        back_up(earlier, tmp_path / "copy")
    assert earlier.read_text().startswith("Not a database")
    assert not (tmp_path / "copy").exists()
