"""A number that rises with each change, so that any process can tell if a cached page is stale."""

from sqlalchemy import Connection, Engine, event, select, update
from sqlalchemy.engine.default import DefaultExecutionContext

from fortress.web.core.database.tables import CACHE_VERSION

_WROTE = "wrote"
_MINOR = "minor"


def track_cache_version(engine: Engine) -> None:
    """Every transaction that writes raises the version, so no feature can forget to."""

    @event.listens_for(engine, "begin")
    def reset_flags(connection: Connection) -> None:
        connection.info.update({_WROTE: False, _MINOR: False})

    @event.listens_for(engine, "before_cursor_execute", named=True)
    def note_write(conn: Connection, context: DefaultExecutionContext, **_: object) -> None:
        if context.is_crud:
            conn.info[_WROTE] = True

    # Last of all, since this row is held until the commit, and every other writer wants it too.
    @event.listens_for(engine, "commit")
    def raise_version(connection: Connection) -> None:
        if connection.info[_WROTE] and not connection.info[_MINOR]:
            connection.execute(update(CACHE_VERSION).values(number=CACHE_VERSION.c.number + 1))


def as_minor_change(connection: Connection) -> None:
    """Pages may go a few seconds without showing what this transaction writes."""
    connection.info[_MINOR] = True


def read_cache_version(engine: Engine) -> int:
    with engine.connect() as connection:
        return int(connection.scalars(select(CACHE_VERSION.c.number)).one())
