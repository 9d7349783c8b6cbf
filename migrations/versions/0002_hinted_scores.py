"""Whether a score had a hint. Nothing is known of earlier ones, so they keep their ranks."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    hinted = sa.Column("hinted", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("scores", hinted)
