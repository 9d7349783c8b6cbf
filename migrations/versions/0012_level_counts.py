"""How many began and won each level."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "level_counts",
        sa.Column("fortress_serial", sa.Integer, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False),
        *(
            sa.Column(name, sa.Integer, nullable=False)
            for name in ("revision", "level", "began", "won")
        ),
        sa.PrimaryKeyConstraint("fortress_serial", "fingerprint", name="pk_level_counts"),
        sa.ForeignKeyConstraint(
            ["fortress_serial"], ["fortresses.serial"], name="fk_level_counts_fortress_serial"
        ),
    )
