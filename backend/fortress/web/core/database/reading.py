"""Reads with no transaction, on connections that no writer can hold up."""

from collections.abc import Sequence
from contextlib import closing
from functools import lru_cache, partial
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request
from sqlalchemy import Engine, Executable, PoolProxiedConnection, Row
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session
from sqlalchemy.util.concurrency import in_greenlet

from fortress.web.core.database.compiled import CompiledQuery, Query

_STATEMENTS = 500
_CURSORS = 30  # for each connection

AnyRow = Row[*tuple[Any, ...]]
Statement = TypeVar("Statement", bound=Executable)


def prepared(statement: Statement) -> Statement:
    """PostgreSQL plans it only once. So not for a search, whose best plan depends on its words."""
    return statement.execution_options(prepared=True)


class Reader:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._compile = lru_cache(_STATEMENTS)(partial(CompiledQuery, dialect=self.engine.dialect))

    def rows(self, statement: Query, **values: object) -> Sequence[AnyRow]:
        """Build the statement once, with `bindparam`: building one costs more than running it."""
        query = self._compile(statement)
        try:
            return self._fetch(query, values)
        except DBAPIError as failure:
            # Instead of a ping before every statement.
            if not failure.connection_invalidated:
                raise
            return self._fetch(query, values)

    def session(self) -> Session:
        """For code that needs one. It holds a connection, so call no `rows` until it is closed."""
        return Session(self.engine)

    def _fetch(self, query: CompiledQuery, values: dict[str, object]) -> Sequence[AnyRow]:
        """It fails as SQLAlchemy would."""
        dialect = self.engine.dialect
        driver_error = dialect.loaded_dbapi.Error
        is_lost = False
        try:
            with closing(self.engine.raw_connection()) as connection:
                try:
                    return query.fetch(_cursor_for(query, connection), values)
                except driver_error as failure:
                    if is_lost := dialect.is_disconnect(failure, connection, None):
                        connection.invalidate()
                        self.engine.dispose()  # the others are likely to be lost too
                    raise
        except driver_error as failure:
            raise DBAPIError.instance(
                None, None, failure, driver_error, connection_invalidated=is_lost, dialect=dialect
            ) from failure


def _cursor_for(query: CompiledQuery, connection: PoolProxiedConnection) -> DBAPICursor:
    """One that has run this query before knows already how to convert its values."""
    cursors: dict[CompiledQuery, DBAPICursor] = connection.info.setdefault("cursors", {})
    if query not in cursors:
        if len(cursors) == _CURSORS:
            cursors.clear()
        cursors[query] = connection.cursor()
    return cursors[query]


def reader_of(request: Request) -> Reader:
    site = request.app.state
    reader: Reader = site.short_work.reader if in_greenlet() else site.reader
    return reader


async def _reader(request: Request) -> Reader:
    return reader_of(request)


Reading = Annotated[Reader, Depends(_reader)]
