"""Drafts in the account, and their earlier states."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "drafts",
        sa.Column("serial", sa.Integer, nullable=False),
        sa.Column("user_serial", sa.Integer, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("published_id", sa.Text),
        sa.Column("deleted_at", _TIME),
        sa.Column("marks", sa.JSON, nullable=False),
        sa.Column("writer", sa.Text),
        sa.Column("states_size", sa.Integer, nullable=False),
        sa.Column("state_kept_at", _TIME),
        *_of_a_save(),
        sa.PrimaryKeyConstraint("serial", name="pk_drafts"),
        sa.UniqueConstraint("user_serial", "id", name="uq_drafts_user_serial"),
        sa.ForeignKeyConstraint(
            ["user_serial"], ["users.serial"], name="fk_drafts_user_serial", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_drafts_deleted_at", "drafts", ["deleted_at"])
    op.create_table(
        "draft_states",
        sa.Column("draft_serial", sa.Integer, nullable=False),
        *_of_a_save(),
        sa.PrimaryKeyConstraint("draft_serial", "revision", name="pk_draft_states"),
        sa.ForeignKeyConstraint(
            ["draft_serial"],
            ["drafts.serial"],
            name="fk_draft_states_draft_serial",
            ondelete="CASCADE",
        ),
    )


def _of_a_save() -> list[sa.schema.SchemaItem]:
    """The content comes last, since SQLite reads past every column before the one it wants."""
    return [
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("updated_at", _TIME, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    ]
