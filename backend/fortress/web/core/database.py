"""The connection to SQLite or PostgreSQL, and one transaction for each request."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from typing import Annotated, ClassVar, TypeVar

from fastapi import Depends, Request
from pydantic import TypeAdapter
from sqlalchemy import URL, DateTime, Dialect, Engine, MetaData, Text, TypeDecorator, event, true
from sqlalchemy import create_engine as create_any_engine
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import DeclarativeBase, Session, sessionmaker

Value = TypeVar("Value")
Begin = Callable[[], AbstractContextManager[Session]]

_CONNECTIONS = 10
_WAIT_SECONDS = 10


class UtcTime(TypeDecorator[datetime]):
    """A time that comes back in UTC, although SQLite drops zones and PostgreSQL converts them."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class JsonForm(TypeDecorator[Value]):
    """Stores a dataclass as the JSON that the API gives for it."""

    impl = Text
    cache_ok = True

    def __init__(self, kind: type[Value]) -> None:
        super().__init__()
        self.kind = kind
        self._adapter = TypeAdapter(kind)

    def process_bind_param(self, value: Value | None, dialect: Dialect) -> str | None:
        return None if value is None else self._adapter.dump_json(value).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> Value | None:
        return None if value is None else self._adapter.validate_json(value)


class Base(DeclarativeBase):
    # Constraints need names for a migration to alter them on SQLite.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )
    type_annotation_map: ClassVar = {str: Text, datetime: UtcTime}


def create_engine(url: URL) -> Engine:
    is_sqlite = url.get_backend_name() == "sqlite"
    engine = create_any_engine(
        url,
        pool_size=_CONNECTIONS,
        max_overflow=0,
        pool_pre_ping=not is_sqlite,
        connect_args={"timeout" if is_sqlite else "connect_timeout": _WAIT_SECONDS},
    )
    if is_sqlite:
        event.listen(engine, "connect", _configure_sqlite)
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
