"""The gallery's totals, and an index of families. The site fills both as it starts."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    counted = sa.Column("counted", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("fortresses", counted)
    stale = sa.column("counted") == sa.false()
    op.create_index(
        "ix_fortresses_uncounted",
        "fortresses",
        ["serial"],
        postgresql_where=stale,
        sqlite_where=stale,
    )
    op.create_index("ix_fortresses_generation", "fortresses", ["generation"])
    op.create_table(
        "totals",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("amount", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_totals"),
    )
    op.create_table(
        "shares",
        *_of_a_fortress("shares"),
        sa.Column("amounts", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("fortress_serial", name="pk_shares"),
    )

    op.create_table(
        "line_members",
        *_of_a_fortress("line_members"),
        *_of_a_fortress("line_members", "line"),
        sa.Column("generation", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("fortress_serial", name="pk_line_members"),
        sa.UniqueConstraint("line", "generation", name="uq_line_members_line"),
    )
    op.create_table(
        "forks",
        *_of_a_fortress("forks", "line"),
        *_of_a_fortress("forks"),
        sa.Column("generation", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("line", "fortress_serial", "generation", name="pk_forks"),
    )
    op.create_index("ix_forks_fortress_serial", "forks", ["fortress_serial"])


def _of_a_fortress(
    table: str, column: str = "fortress_serial"
) -> tuple[sa.Column[int], sa.ForeignKeyConstraint]:
    return (
        sa.Column(column, sa.Integer, nullable=False),
        sa.ForeignKeyConstraint([column], ["fortresses.serial"], name=f"fk_{table}_{column}"),
    )
