"""Pages are cached by their definitions' hashes, and no longer by one number for the whole site."""

import hashlib

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.drop_table("edition")
    op.add_column("fortresses", sa.Column("definition_hash", sa.Text))
    op.execute(f"UPDATE fortresses SET definition_hash = {_hash_in_sql()}")
    with op.batch_alter_table("fortresses") as fortresses:
        fortresses.alter_column("definition_hash", nullable=False)
    # The sign-in page asks what its browser has published.
    op.create_index("ix_fortresses_visitor", "fortresses", ["visitor"])


def _hash_in_sql() -> str:
    connection = op.get_bind()
    if connection.dialect.name == "postgresql":
        return "encode(sha256(convert_to(definition, 'UTF8')), 'hex')"
    connection.connection.create_function("sha256_hex", 1, _sha256_hex)
    return "sha256_hex(definition)"


def _sha256_hex(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
