"""Reads with no transaction, on connections that no writer can hold up."""

from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import Depends, Request
from sqlalchemy import URL, Executable, Row
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from fortress.web.core.database.engines import create_reading_engine

AnyRow = Row[*tuple[Any, ...]]


class Reader:
    def __init__(self, url: URL) -> None:
        self.engine = create_reading_engine(url)

    def rows(self, statement: Executable, **values: object) -> Sequence[AnyRow]:
        """Build the statement once, with `bindparam`: building one costs more than running it."""
        try:
            return self._fetch(statement, values)
        except DBAPIError as failure:
            # Instead of a ping before every statement.
            if not failure.connection_invalidated:
                raise
            return self._fetch(statement, values)

    def session(self) -> Session:
        """For code that needs one. It holds a connection, so call no `rows` until it is closed."""
        return Session(self.engine)

    def _fetch(self, statement: Executable, values: dict[str, object]) -> Sequence[AnyRow]:
        with self.engine.connect() as connection:
            return connection.execute(statement, values).all()


def reader_of(request: Request) -> Reader:
    reader: Reader = request.app.state.reader
    return reader


async def _reader(request: Request) -> Reader:
    return reader_of(request)


Reading = Annotated[Reader, Depends(_reader)]
