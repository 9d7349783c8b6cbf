"""Users and published fortresses."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    users = op.create_table(
        "users",
        sa.Column("serial", sa.Integer, primary_key=True),
        sa.Column("username", sa.Text, nullable=False),
        sa.Column("username_folded", sa.Text, nullable=False, unique=True),
    )
    reserved = [{"username": name, "username_folded": name} for name in ("dork", "fortress")]
    op.bulk_insert(users, reserved)
    op.create_table(
        "fortresses",
        sa.Column("serial", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, unique=True),
        sa.Column("author_serial", sa.Integer, sa.ForeignKey("users.serial"), nullable=False),
        sa.Column("parent_serial", sa.Integer, sa.ForeignKey("fortresses.serial")),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_folded", sa.Text, nullable=False),
        sa.Column("notes", sa.Text, nullable=False),
        sa.Column("definition", sa.Text, nullable=False),
        sa.Column("playable", sa.Boolean, nullable=False),
        sa.Column("entity_names", sa.JSON, nullable=False),
        sa.Column("solution", sa.Text),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
        sa.Column("token_hash", sa.Text),
        sa.Column("example", sa.Text),
        sa.Column("superseded", sa.Boolean, nullable=False),
    )
    for column in ("author_serial", "parent_serial", "example"):
        op.create_index(f"ix_fortresses_{column}", "fortresses", [column])
