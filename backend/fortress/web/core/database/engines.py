"""The pool of connections to SQLite or PostgreSQL."""

import sqlite3

from sqlalchemy import URL, Engine, event, exc
from sqlalchemy import create_engine as create_any_engine

from fortress.web.core.database.cache_version import track_cache_version

# The database is away, or every connection to it has long been in use.
OUTAGES = exc.OperationalError, exc.TimeoutError

CONNECTIONS = 10
_WRITER_SECONDS = 10  # for which SQLite waits for another writer


def create_engine(url: URL, *, long_statements: bool = False) -> Engine:
    """With `long_statements` a statement may take any time, as a migration may need to."""
    is_sqlite = url.get_backend_name() == "sqlite"
    engine = create_any_engine(
        url,
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_pre_ping=not is_sqlite,
        connect_args={"timeout": _WRITER_SECONDS} if is_sqlite else {},
        hide_parameters=True,  # or a fault's trace would put addresses and hashes in the log
    )
    track_cache_version(engine)
    if is_sqlite:
        event.listen(engine, "connect", _configure_sqlite)
    else:
        from fortress.web.core.database.postgresql import limit_waits  # its driver is slow to load

        limit_waits(engine, long_statements=long_statements)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")  # so that readers never wait for a writer
    connection.execute("PRAGMA foreign_keys = ON")
