"""Runs on the connection that the caller hands over, inside the caller's transaction."""

from alembic import context

from fortress.web.fortresses.tables import Publication

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Publication.metadata,
    render_as_batch=True,  # SQLite alters a table by copying it
)
context.run_migrations()
