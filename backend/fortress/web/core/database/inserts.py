"""Inserts that are safe when requests race."""

from sqlalchemy import true
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from fortress.web.core.database.tables import Base


def insert(database: Session, table: type[Base]) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that can say what to do on a conflict, which both databases spell alike."""
    dialect = sqlite if database.get_bind().dialect.name == "sqlite" else postgresql
    statement: postgresql.Insert | sqlite.Insert = dialect.insert(table)
    return statement


def add_once(database: Session, table: type[Base], **values: object) -> bool:
    """Returns whether the row is new. Of several requests at once, exactly one is told so."""
    statement = insert(database, table).values(values).on_conflict_do_nothing()
    return database.scalar(statement.returning(true())) is not None
