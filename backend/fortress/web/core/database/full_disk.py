"""Whether the database has run out of room."""

import shutil
import sqlite3
import time
from weakref import WeakKeyDictionary

from sqlalchemy import Engine, text
from sqlalchemy.orm import Session

DISK_FULL = "The server's disk is full, so nothing can be saved until its operator makes room."

LEAST_FREE_BYTES = 2**20
REMEMBERED_SECONDS = 60
_POSTGRESQL_DISK_FULL = "53100"
# SQLite gives the second when it cannot grow the index of its log.
_SQLITE_DISK_FULL = sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE

_last_refusals: WeakKeyDictionary[Engine, float] = WeakKeyDictionary()


def is_for_lack_of_room(failure: Exception) -> bool:
    cause = getattr(failure, "orig", None)
    return (
        getattr(cause, "sqlite_errorcode", None) in _SQLITE_DISK_FULL
        or getattr(cause, "sqlstate", None) == _POSTGRESQL_DISK_FULL
    )


def note_lack_of_room(engine: Engine) -> None:
    _last_refusals[engine] = time.monotonic()


def is_disk_full(database: Session) -> bool:
    """SQLite's disk can be measured. Of PostgreSQL's, only a refused write tells."""
    engine = database.get_bind().engine
    refused = _last_refusals.get(engine)
    if refused and time.monotonic() - refused < REMEMBERED_SECONDS:
        return True
    if engine.dialect.name != "sqlite":
        return False
    file = database.scalar(text("SELECT file FROM pragma_database_list WHERE name = 'main'"))
    return shutil.disk_usage(file).free < LEAST_FREE_BYTES
