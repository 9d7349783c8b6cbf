"""Connections that give up on a PostgreSQL server which has fallen silent.

A suspended server still takes what is sent to it, so neither TCP nor its own time limits notice.
"""

import os
import sys
import time
from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import Any, Self, TypeVar

import psycopg
from psycopg.abc import Params, PQGen
from sqlalchemy import Engine, ExecutionContext, event
from sqlalchemy.engine.interfaces import DBAPICursor

from fortress.web.core.database.compiled import PreparedSql, marked

Result = TypeVar("Result")

_CONNECT_SECONDS = 3
_PING_SECONDS = 2
_STATEMENT_SECONDS = 8


def limit_waits(engine: Engine, use: str) -> None:
    """For "long" statements, only the wait for a connection is limited."""
    kinds: dict[str, Callable[..., object]] = {
        "long": psycopg.Connection.connect,
        "transactions": partial(_PingedConnection.connect, cursor_factory=_Cursor),
        "reads": partial(_TimedConnection.connect, cursor_factory=_Cursor),
        "loop": partial(
            engine.dialect.connect,
            async_creator_fn=_LoopConnection.connect,
            cursor_factory=_LoopCursor,
        ),
    }
    event.listen(engine, "do_connect", _Connector(kinds[use]).connect, named=True)
    event.listen(engine, "do_execute", _execute)


def _execute(cursor: DBAPICursor, sql: str, values: Any, context: ExecutionContext) -> bool:  # noqa: ANN401
    cursor.execute(marked(sql, context.execution_options), values)
    return True


class _Cursor(psycopg.Cursor[Any]):
    def execute(self, query: Any, params: Params | None = None, **_: object) -> Self:  # noqa: ANN401
        return super().execute(query, params, prepare=isinstance(query, PreparedSql))


class _LoopCursor(psycopg.AsyncCursor[Any]):
    async def execute(self, query: Any, params: Params | None = None, **_: object) -> Self:  # noqa: ANN401
        return await super().execute(query, params, prepare=isinstance(query, PreparedSql))


class _SilenceError(psycopg.OperationalError):
    pass


class _TimedConnection(psycopg.Connection[Any]):
    def wait(self, gen: PQGen[Result], *arguments: Any, **options: Any) -> Result:  # noqa: ANN401
        try:
            return super().wait(_unless_silent(gen, self._seconds()), *arguments, **options)
        except _SilenceError:
            self.close()  # by which SQLAlchemy knows to drop the pool's other connections too
            raise

    def _seconds(self) -> float:
        return _STATEMENT_SECONDS


class _PingedConnection(_TimedConnection):
    def _seconds(self) -> float:
        # Only the pool's ping, before it hands a connection out, runs outside a transaction.
        return _PING_SECONDS if self.autocommit else _STATEMENT_SECONDS


class _LoopConnection(psycopg.AsyncConnection[Any]):
    async def wait(self, gen: PQGen[Result], *arguments: Any, **options: Any) -> Result:  # noqa: ANN401
        exchange = _unless_silent(gen, _STATEMENT_SECONDS)
        try:
            return await super().wait(exchange, *arguments, **options)
        except _SilenceError:
            await self.close()
            raise


def _unless_silent(exchange: PQGen[Result], seconds: float) -> PQGen[Result]:
    """psycopg resumes an exchange several times a second, with 0 if the socket is not ready."""
    heard = time.monotonic()
    try:
        awaited = next(exchange)
        while True:
            ready = yield awaited
            if ready:
                heard = time.monotonic()
            elif time.monotonic() - heard > seconds:
                raise _SilenceError(f"it was silent for {seconds} seconds")
            awaited = exchange.send(ready)
    except StopIteration as end:
        result: Result = end.value
        return result


class _Connector:
    """While the server is silent one caller at a time tries it, so that no queue builds up."""

    def __init__(self, connect: Callable[..., object]) -> None:
        self._connect = connect
        self._is_silent = False
        self._trying = Lock()

    def connect(self, cparams: dict[str, Any], **_: object) -> object:
        if not self._is_silent:
            return self._try(cparams)
        if not self._trying.acquire(blocking=False):
            raise _SilenceError("it is still silent")
        try:
            return self._try(cparams)
        finally:
            self._trying.release()

    def _try(self, options: dict[str, Any]) -> object:
        usual: dict[str, Any] = {
            "connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", _CONNECT_SECONDS),
            "prepare_threshold": sys.maxsize,  # only what asks for it is prepared
        }
        try:
            connection = self._connect(**usual | options)
        except psycopg.Error as failure:
            self._is_silent = isinstance(failure, psycopg.errors.ConnectionTimeout)
            raise
        self._is_silent = False
        return connection
