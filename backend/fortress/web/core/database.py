"""The connection to SQLite or PostgreSQL, and one transaction for each request."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from typing import Annotated

from fastapi import Depends, Request
from sqlalchemy import (
    URL,
    Engine,
    event,
    exc,
    true,
)
from sqlalchemy import create_engine as create_any_engine
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session, sessionmaker

from fortress.web.core.editions import count_editions
from fortress.web.core.tables import Base

Begin = Callable[[], AbstractContextManager[Session]]

# The database is away, or every connection to it has long been in use.
OUTAGES = exc.OperationalError, exc.TimeoutError

_CONNECTIONS = 10
_WRITER_SECONDS = 10  # for which SQLite waits for another writer


def create_engine(url: URL, *, patient: bool = False) -> Engine:
    """A patient engine lets a statement take any time, as a migration may need to."""
    is_sqlite = url.get_backend_name() == "sqlite"
    engine = create_any_engine(
        url,
        pool_size=_CONNECTIONS,
        max_overflow=0,
        pool_pre_ping=not is_sqlite,
        connect_args={"timeout": _WRITER_SECONDS} if is_sqlite else {},
        hide_parameters=True,  # or a fault's trace would put addresses and hashes in the log
    )
    count_editions(engine)
    if is_sqlite:
        event.listen(engine, "connect", _configure_sqlite)
    else:
        from fortress.web.core.postgresql import limit_waits  # its driver is slow to load

        limit_waits(engine, patient=patient)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")  # so that readers never wait for a writer
    connection.execute("PRAGMA foreign_keys = ON")


def now() -> datetime:
    return datetime.now(UTC)


def insert(database: Session, table: type[Base]) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that can say what to do on a conflict, which both databases spell alike."""
    dialect = sqlite if database.get_bind().dialect.name == "sqlite" else postgresql
    statement: postgresql.Insert | sqlite.Insert = dialect.insert(table)
    return statement


def add_once(database: Session, table: type[Base], **values: object) -> bool:
    """Returns whether the row is new. Of several requests at once, exactly one is told so."""
    statement = insert(database, table).values(values).on_conflict_do_nothing()
    return database.scalar(statement.returning(true())) is not None


def transactions_of(request: Request) -> Begin:
    return sessionmaker(request.app.state.engine).begin


def _transaction(request: Request) -> Iterator[Session]:
    with transactions_of(request)() as session:
        yield session


# The scope commits before the answer is sent. The limit makes requests wait for a connection
# without holding a thread, which the requests that have one need in order to finish.
Database = Annotated[Session, Depends(_transaction, scope="function", max_concurrency=_CONNECTIONS)]
# For a route that waits for a worker, and must hold no connection meanwhile.
Transactions = Annotated[Begin, Depends(transactions_of)]
