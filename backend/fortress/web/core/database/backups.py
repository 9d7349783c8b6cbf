"""Copies a SQLite database as it stands, whichever version wrote it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from fortress.web.core.database.private_files import create_private


def copy_database(source: Path, copy: Path) -> None:
    """The copy must be a new file. If it cannot be finished, none is left."""
    create_private(copy)
    try:
        with closing(sqlite3.connect(source)) as database:
            database.execute("VACUUM INTO ?", (str(copy.absolute()),))
    except BaseException:
        copy.unlink()
        raise
