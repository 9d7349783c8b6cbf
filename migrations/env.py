"""Runs on the connection that the caller hands over, inside the caller's transaction."""

from alembic import context

from fortress.web.tables import Base

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Base.metadata,
    render_as_batch=True,  # SQLite alters a table by copying it
)
context.run_migrations()
