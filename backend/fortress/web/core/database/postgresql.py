"""Connections that give up on a PostgreSQL server which has fallen silent.

A suspended server still takes what is sent to it, so neither TCP nor its own time limits notice.
"""

import os
import sys
import time
from threading import Lock
from typing import Any, TypeVar

import psycopg
from psycopg.abc import Params, PQGen
from sqlalchemy import Engine, ExecutionContext, event

Result = TypeVar("Result")

_CONNECT_SECONDS = 3
_PING_SECONDS = 2
_STATEMENT_SECONDS = 8


def limit_waits(engine: Engine, use: str) -> None:
    """For "long" statements, only the wait for a connection is limited."""
    kinds: dict[str, type[psycopg.Connection[Any]]] = {
        "long": psycopg.Connection,
        "transactions": _PingedConnection,
        "reads": _TimedConnection,
    }
    event.listen(engine, "do_connect", _Connector(kinds[use]).connect, named=True)
    event.listen(engine, "do_execute", _execute)


def _execute(
    cursor: psycopg.Cursor[Any], statement: bytes, values: Params, context: ExecutionContext
) -> bool:
    cursor.execute(statement, values, prepare=context.execution_options.get("prepared", False))
    return True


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

    def __init__(self, kind: type[psycopg.Connection[Any]]) -> None:
        self._kind = kind
        self._is_silent = False
        self._trying = Lock()

    def connect(self, cparams: dict[str, Any], **_: object) -> psycopg.Connection[Any]:
        if not self._is_silent:
            return self._try(cparams)
        if not self._trying.acquire(blocking=False):
            raise _SilenceError("it is still silent")
        try:
            return self._try(cparams)
        finally:
            self._trying.release()

    def _try(self, options: dict[str, Any]) -> psycopg.Connection[Any]:
        usual: dict[str, Any] = {
            "connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", _CONNECT_SECONDS),
            "prepare_threshold": sys.maxsize,  # only what asks for it is prepared
        }
        try:
            connection = self._kind.connect(**usual | options)
        except psycopg.Error as failure:
            self._is_silent = isinstance(failure, psycopg.errors.ConnectionTimeout)
            raise
        self._is_silent = False
        return connection
