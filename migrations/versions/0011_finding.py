"""Tags, picks, and an index for search, which the site fills as it starts."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import TSVECTOR

revision = "0011"
down_revision = "0010"

_ADD = "INSERT INTO search_terms (rowid, terms) VALUES (new.fortress_serial, new.terms);"
_REMOVE = """INSERT INTO search_terms (search_terms, rowid, terms)
    VALUES ('delete', old.fortress_serial, old.terms);"""
_SQLITE_INDEX = (
    """CREATE VIRTUAL TABLE search_terms USING fts5 (
        terms, content=search_entries, content_rowid=fortress_serial,
        tokenize=ascii, detail=none, columnsize=0)""",
    f"CREATE TRIGGER search_added AFTER INSERT ON search_entries BEGIN {_ADD} END",
    f"CREATE TRIGGER search_removed AFTER DELETE ON search_entries BEGIN {_REMOVE} END",
    f"CREATE TRIGGER search_changed AFTER UPDATE ON search_entries BEGIN {_REMOVE} {_ADD} END",
)


def upgrade() -> None:
    for table in ("fortresses", "revisions"):
        op.add_column(table, sa.Column("tags", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("fortresses", sa.Column("picked_at", sa.DateTime(timezone=True)))
    picked = sa.column("picked_at").is_not(None)
    op.create_index(
        "ix_fortresses_picked",
        "fortresses",
        ["picked_at"],
        postgresql_where=picked,
        sqlite_where=picked,
    )
    op.drop_index("ix_fortresses_names", "fortresses")
    op.drop_index("ix_fortresses_trigrams", "fortresses")
    op.create_table(
        "search_entries",
        sa.Column("fortress_serial", sa.Integer, nullable=False),
        sa.Column("terms", sa.Text().with_variant(TSVECTOR, "postgresql"), nullable=False),
        sa.PrimaryKeyConstraint("fortress_serial", name="pk_search_entries"),
        sa.ForeignKeyConstraint(
            ["fortress_serial"], ["fortresses.serial"], name="fk_search_entries_fortress_serial"
        ),
    )
    if op.get_bind().dialect.name == "sqlite":
        for statement in _SQLITE_INDEX:
            op.execute(statement)
    else:
        # Every search would have to read through a list of pending entries.
        op.create_index(
            "ix_search_entries_terms",
            "search_entries",
            ["terms"],
            postgresql_using="gin",
            postgresql_with={"fastupdate": "off"},
        )
