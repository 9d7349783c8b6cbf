"""Brings a database's tables up to date, wholly or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import Connection, Engine

import fortress

_PACKAGE = Path(fortress.__file__).parent
# A wheel carries the migrations inside the package; a checkout has them at its root.
_PACKAGED = _PACKAGE / "migrations"
_FOLDER = _PACKAGED if _PACKAGED.is_dir() else _PACKAGE.parents[1] / "migrations"
_POSTGRESQL_LOCK = "SELECT pg_advisory_xact_lock(hashtext('amorphous-fortress start'))"


class MigrationError(Exception):
    """A migration would have damaged the data, and has been undone."""


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    return config


@contextmanager
def migrated(engine: Engine, revision: str = "head") -> Iterator[Connection]:
    """Migrates, and gives the same transaction. Servers that start together take turns."""
    is_sqlite = engine.dialect.name == "sqlite"
    with engine.connect() as connection, connection.begin():
        if is_sqlite:
            # SQLite alters a table by copying it and dropping the old one. With foreign keys on,
            # that fails, or deletes the rows that refer to it. No request may get this connection.
            connection.detach()
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(_POSTGRESQL_LOCK)
        before = _revision_of(connection)
        command.upgrade(alembic_config(connection), revision)
        if is_sqlite and _revision_of(connection) != before:
            _check_foreign_keys(connection)
        yield connection


def _revision_of(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _check_foreign_keys(connection: Connection) -> None:
    orphan = connection.exec_driver_sql("PRAGMA foreign_key_check").first()
    if orphan:
        raise MigrationError(f"a row of {orphan.table} refers to a missing row of {orphan.parent}")
