"""The pools of connections to SQLite or PostgreSQL."""

import sqlite3
import sys
from typing import Any, Literal

from sqlalchemy import URL, Engine, event, exc
from sqlalchemy import create_engine as create_any_engine

# The database is away, or every connection to it has long been in use.
OUTAGES = exc.OperationalError, exc.TimeoutError

# A process has 15 in all. Where the event loop can have none, the threads have its share.
CONNECTIONS = 6
_READING_CONNECTIONS = 2
_LOOP_CONNECTIONS = 3
_LOOP_READING_CONNECTIONS = 4
_WRITER_SECONDS = 10  # for which SQLite waits for another writer
# A statement is then one round trip, with no BEGIN or ROLLBACK.
_NO_TRANSACTIONS = {"isolation_level": "AUTOCOMMIT", "skip_autocommit_rollback": True}

Use = Literal["long", "transactions", "reads", "loop"]


def suits_the_loop(url: URL) -> bool:
    """SQLite's driver cannot wait on an event loop, nor psycopg on that of Windows."""
    return url.get_backend_name() == "postgresql" and sys.platform != "win32"


def create_engine(url: URL, *, long_statements: bool = False) -> Engine:
    """With `long_statements` a statement may take any time, as a migration may need to."""
    size = CONNECTIONS + (0 if suits_the_loop(url) else _LOOP_CONNECTIONS)
    pinged = url.get_backend_name() != "sqlite"
    return _pool(url, "long" if long_statements else "transactions", size, pool_pre_ping=pinged)


def create_reading_engine(url: URL) -> Engine:
    size = _READING_CONNECTIONS + (0 if suits_the_loop(url) else _LOOP_READING_CONNECTIONS)
    return _pool(url, "reads", size, **_NO_TRANSACTIONS)


def create_loop_engines(url: URL) -> tuple[Engine, Engine]:
    """For transactions and for reads. They work only within SQLAlchemy's `greenlet_spawn`."""
    url = url.set(drivername="postgresql+psycopg_async")
    return (
        _pool(url, "loop", _LOOP_CONNECTIONS),
        _pool(url, "loop", _LOOP_READING_CONNECTIONS, **_NO_TRANSACTIONS),
    )


def _pool(url: URL, use: Use, size: int, **options: Any) -> Engine:  # noqa: ANN401
    is_sqlite = url.get_backend_name() == "sqlite"
    engine = create_any_engine(
        url,
        pool_size=size,
        max_overflow=0,
        connect_args={"timeout": _WRITER_SECONDS} if is_sqlite else {},
        hide_parameters=True,  # or a fault's trace would put addresses and hashes in the log
        **options,
    )
    if is_sqlite:
        event.listen(engine, "connect", _configure_sqlite)
    else:
        from fortress.web.core.database.postgresql import limit_waits  # its driver is slow to load

        limit_waits(engine, use)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")  # so that readers never wait for a writer
    connection.execute("PRAGMA foreign_keys = ON")
