"""Comments, their reports, and the notices of inboxes."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    takes = sa.Column("takes_comments", sa.Boolean, nullable=False, server_default=sa.true())
    op.add_column("fortresses", takes)
    op.create_table(
        "comments",
        sa.Column("serial", sa.Integer, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        *_reference("comments", "fortress_serial", "fortresses"),
        sa.Column("revision", sa.Integer, nullable=False),
        *_reference("comments", "author_serial", "users", "CASCADE"),
        *_reference("comments", "answered_serial", "comments", "SET NULL", nullable=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("replay", sa.Text),
        sa.Column("review", sa.Text, nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
        sa.PrimaryKeyConstraint("serial", name="pk_comments"),
        sa.UniqueConstraint("id", name="uq_comments_id"),
    )
    _index("comments", "fortress_serial", "serial")
    _index("comments", "review", "serial")
    _index("comments", "author_serial")
    _index("comments", "answered_serial")
    op.create_table(
        "comment_reports",
        *_reference("comment_reports", "comment_serial", "comments", "CASCADE"),
        sa.Column("reporter", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
        sa.PrimaryKeyConstraint("comment_serial", "reporter", name="pk_comment_reports"),
    )
    op.create_table(
        "notices",
        sa.Column("serial", sa.Integer, nullable=False),
        *_reference("notices", "user_serial", "users", "CASCADE"),
        *_reference("notices", "fortress_serial", "fortresses"),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("event", sa.Text, nullable=False),
        *_reference("notices", "actor_serial", "users", "CASCADE"),
        *_reference("notices", "comment_serial", "comments", "CASCADE", nullable=True),
        *_reference("notices", "work_serial", "fortresses", nullable=True),
        sa.Column("revision", sa.Integer),
        sa.Column("level", sa.Integer),
        sa.Column("read", sa.Boolean, nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
        sa.PrimaryKeyConstraint("serial", name="pk_notices"),
        sa.UniqueConstraint("fortress_serial", "event", name="uq_notices_fortress_serial"),
        sqlite_autoincrement=True,
    )
    _index("notices", "user_serial", "read")
    for column in ("actor_serial", "comment_serial", "work_serial", "created_at"):
        _index("notices", column)


def _reference(
    table: str, column: str, target: str, ondelete: str | None = None, *, nullable: bool = False
) -> tuple[sa.Column[int], sa.ForeignKeyConstraint]:
    name = f"fk_{table}_{column}"
    return (
        sa.Column(column, sa.Integer, nullable=nullable),
        sa.ForeignKeyConstraint([column], [f"{target}.serial"], name=name, ondelete=ondelete),
    )


def _index(table: str, *columns: str) -> None:
    op.create_index(f"ix_{table}_{columns[0]}", table, list(columns))
