"""The hash of each example's file, so that a start need not read those that are unchanged."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("fortresses", sa.Column("example_hash", sa.Text))
