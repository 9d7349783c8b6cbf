"""Inserts that are safe when requests race."""

from functools import cache

from sqlalchemy import Executable, true
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from fortress.web.core.database.reading import prepared
from fortress.web.core.database.tables import Base


def insert(database: Session, table: type[Base]) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that can say what to do on a conflict, which both databases spell alike."""
    return _insert(database.get_bind().dialect.name, table)


def add_once(database: Session, table: type[Base], **values: object) -> bool:
    """Returns whether the row is new. Of several requests at once, exactly one is told so."""
    connection = database.connection()
    return connection.scalar(_unless_present(connection.dialect.name, table), values) is not None


def _insert(dialect: str, table: type[Base]) -> postgresql.Insert | sqlite.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache
def _unless_present(dialect: str, table: type[Base]) -> Executable:
    return prepared(_insert(dialect, table).on_conflict_do_nothing().returning(true()))
