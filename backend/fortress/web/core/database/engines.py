"""The pools of connections to SQLite or PostgreSQL."""

import sqlite3
from typing import Any, Literal

from sqlalchemy import URL, Engine, event, exc
from sqlalchemy import create_engine as create_any_engine

# The database is away, or every connection to it has long been in use.
OUTAGES = exc.OperationalError, exc.TimeoutError

CONNECTIONS = 10
_READING_CONNECTIONS = 5
_WRITER_SECONDS = 10  # for which SQLite waits for another writer


def create_engine(url: URL, *, long_statements: bool = False) -> Engine:
    """With `long_statements` a statement may take any time, as a migration may need to."""
    pinged = url.get_backend_name() != "sqlite"
    engine = _pool(url, pool_size=CONNECTIONS, pool_pre_ping=pinged)
    _limit_waits(engine, "long" if long_statements else "transactions")
    return engine


def create_reading_engine(url: URL) -> Engine:
    """A statement here is one round trip, with no ping, BEGIN or ROLLBACK."""
    engine = _pool(
        url,
        pool_size=_READING_CONNECTIONS,
        isolation_level="AUTOCOMMIT",
        skip_autocommit_rollback=True,
    )
    _limit_waits(engine, "reads")
    return engine


def _pool(url: URL, **options: Any) -> Engine:  # noqa: ANN401
    is_sqlite = url.get_backend_name() == "sqlite"
    engine = create_any_engine(
        url,
        max_overflow=0,
        connect_args={"timeout": _WRITER_SECONDS} if is_sqlite else {},
        hide_parameters=True,  # or a fault's trace would put addresses and hashes in the log
        **options,
    )
    if is_sqlite:
        event.listen(engine, "connect", _configure_sqlite)
    return engine


def _limit_waits(engine: Engine, use: Literal["long", "transactions", "reads"]) -> None:
    if engine.dialect.name == "postgresql":
        from fortress.web.core.database.postgresql import limit_waits  # its driver is slow to load

        limit_waits(engine, use)


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")  # so that readers never wait for a writer
    connection.execute("PRAGMA foreign_keys = ON")
