import ast
import hashlib
import shutil

import pytest
from sqlalchemy import MetaData, inspect, select

from fortress.web.core.database import migrations
from fortress.web.core.database.engines import create_engine
from fortress.web.core.settings import Settings
from fortress.web.startup import StartupError, prepare_site
from tests.support.released import restore_database
from tests.support.requirements import ROOT

pytestmark = pytest.mark.both_databases

REVISIONS = ROOT / "migrations/versions"
BOOKKEEPING = {"alembic_version"}
# Sites have run these, so an edit would reach only new sites. A change is a new revision.
RELEASED_REVISIONS = {
    "0001_the_first_tables.py": "b21557ea15df507f436c3e5703b6c6593511241e39988fe7d5516bbff5aa4916",
}


@pytest.fixture
def add_revision(tmp_path, monkeypatch):
    """Makes these lines the only migration after the first."""

    def add(*lines):
        folder = tmp_path / "migrations"
        (folder / "versions").mkdir(parents=True)
        shutil.copy(REVISIONS.parent / "env.py", folder)
        shutil.copy(REVISIONS / "0001_the_first_tables.py", folder / "versions")
        head = ["from alembic import op", "revision = 'next'", "down_revision = '0001'"]
        source = [*head, "def upgrade():", *(f"    {line}" for line in lines)]
        (folder / "versions/next.py").write_text("\n".join(source))
        monkeypatch.setattr(migrations, "_FOLDER", folder)

    return add


@pytest.fixture
def settings(database_url):
    return Settings(database_url=database_url)


@pytest.fixture
def engine(settings):
    engine = create_engine(settings.database)
    yield engine
    engine.dispose()


def rows_of(engine):
    tables = MetaData()
    tables.reflect(engine)
    with engine.connect() as connection:
        return {
            name: sorted(map(repr, connection.execute(select(table))))
            for name, table in tables.tables.items()
        }


def shape_of(engine):
    tables = inspect(engine)
    parts = [
        tables.get_multi_columns(),
        tables.get_multi_pk_constraint(),
        tables.get_multi_foreign_keys(),
        tables.get_multi_unique_constraints(),
        tables.get_multi_indexes(),
    ]
    return [{table: repr(found) for table, found in part.items()} for part in parts]


def test_columns_of_tables_that_others_refer_to_are_altered_and_every_row_stays(
    database_url, engine, add_revision
):
    restore_database(database_url)
    before = rows_of(engine)
    assert all(before.values())
    add_revision(
        "for table, column in ('users', 'username'), ('fortresses', 'notes'):",
        "    with op.batch_alter_table(table) as batch:",
        "        batch.alter_column(column, nullable=True)",
    )
    with migrations.migrated(engine):
        pass
    after = rows_of(engine)
    assert {table for table in before if after[table] != before[table]} <= BOOKKEEPING
    assert {one["name"]: one["nullable"] for one in inspect(engine).get_columns("users")}[
        "username"
    ]
    with engine.begin() as connection:
        connection.exec_driver_sql("DELETE FROM users WHERE username = 'mod'")
    assert len(rows_of(engine)["tokens"]) == len(before["tokens"]) - 1


def test_a_migration_that_would_orphan_rows_changes_nothing(
    database_url, settings, engine, add_revision
):
    restore_database(database_url)
    before = rows_of(engine), shape_of(engine)
    add_revision("op.drop_table('plays')", "op.execute('DELETE FROM users')")
    with pytest.raises(StartupError, match="users"):
        prepare_site(settings)
    assert (rows_of(engine), shape_of(engine)) == before


def test_the_first_revision_builds_the_tables_that_the_release_built(
    database_url, engine, request, tmp_path
):
    """Its constraints take their names from the product's convention, which must not change."""
    restore_database(database_url)
    if engine.dialect.name == "sqlite":
        empty = f"sqlite:///{tmp_path}/empty.db"
    else:
        empty = request.getfixturevalue("postgres_server").new_database()
    fresh = create_engine(Settings(database_url=empty).database)
    with migrations.migrated(fresh, "0001") as connection:
        built = shape_of(connection)
    fresh.dispose()
    assert built == shape_of(engine)


@pytest.mark.parametrize(("name", "digest"), RELEASED_REVISIONS.items())
def test_a_released_revision_is_never_edited(name, digest):
    source = (REVISIONS / name).read_text(encoding="utf-8")
    assert hashlib.sha256(source.encode()).hexdigest() == digest


@pytest.mark.parametrize("revision", sorted(REVISIONS.glob("*.py")), ids=lambda path: path.stem)
def test_no_revision_imports_the_product_which_may_change(revision):
    nodes = list(ast.walk(ast.parse(revision.read_bytes())))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [one.name for node in nodes if isinstance(node, ast.Import) for one in node.names]
    assert [module for module in modules if module.partition(".")[0] == "fortress"] == []
