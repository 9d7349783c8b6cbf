"""Runs on the connection that the caller hands over, inside the caller's transaction."""

from alembic import context

from fortress.web.search.tables import INDEX_NAMES
from fortress.web.tables import Base


def _is_declared(name: str | None, *_: object) -> bool:
    """Each database has an index for search of its own kind, which no table's class declares."""
    return not (name or "").startswith(INDEX_NAMES)


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Base.metadata,
    include_name=_is_declared,
    render_as_batch=True,  # SQLite alters a table by copying it
)
context.run_migrations()
