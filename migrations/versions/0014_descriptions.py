"""What the pages say of each revision. The site works these out as it starts."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("revisions", sa.Column("description", sa.Text, nullable=False, server_default=""))
    version = sa.Column("description_version", sa.Integer, nullable=False, server_default="0")
    op.add_column("revisions", version)
