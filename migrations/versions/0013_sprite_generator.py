"""The trained sprite generator."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "sprite_generators",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("weights", sa.LargeBinary, nullable=False),
        sa.Column("encoder", sa.LargeBinary, nullable=False),
        sa.Column("tokenizer", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_sprite_generators"),
    )
