"""Revisions. Each fortress becomes its own first, and all that refers to it names that one."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_COPIED = (
    "created_at, name, notes, definition, definition_hash, playable, entity_names, nodes, texts"
)


def upgrade() -> None:
    _create_revisions()
    op.add_column("fortresses", _first("revision"))
    op.add_column("fortresses", sa.Column("held_revision", sa.Integer))
    op.create_index("ix_fortresses_held_revision", "fortresses", ["held_revision"])
    op.add_column("fortresses", _list("entity_keys"))
    op.add_column("fortresses", sa.Column("parent_revision", sa.Integer))
    withheld = sa.Column("parent_withheld", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("fortresses", withheld)
    op.execute("UPDATE fortresses SET parent_revision = 1 WHERE parent_serial IS NOT NULL")
    op.execute(
        "UPDATE fortresses SET parent_withheld = true"
        " WHERE parent_serial IN (SELECT serial FROM fortresses WHERE deleted)"
    )
    op.drop_column("fortresses", "changes_wording")

    op.add_column("credits", _first("revision"))
    op.add_column("credits", _first("source_revision"))
    op.add_column(
        "credits", sa.Column("source_key", sa.Integer, nullable=False, server_default="0")
    )
    op.execute("UPDATE credits SET source_key = source_entity")
    _change_key("credits", "revision", "entity")

    op.add_column("verdicts", _first("revision"))
    _change_key("verdicts", "revision", "level")
    op.add_column("reports", _first("revision"))

    # The site works out the fingerprints as it starts. Until then a level's number stands in.
    op.add_column("scores", _first("revision"))
    op.add_column("scores", sa.Column("fingerprint", sa.Text, nullable=False, server_default=""))
    op.execute("UPDATE scores SET fingerprint = 'level ' || level")
    op.drop_index("ix_scores_fortress_serial", "scores")
    _change_key("scores", "fingerprint", "player")


def _create_revisions() -> None:
    op.create_table(
        "revisions",
        sa.Column("fortress_serial", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("previous", sa.Integer),
        sa.Column("review", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("request_hash", sa.Text),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("name", "notes", "definition", "definition_hash")
        ),
        sa.Column("playable", sa.Boolean, nullable=False),
        sa.Column("entity_names", sa.JSON, nullable=False),
        sa.Column("nodes", sa.Integer, nullable=False, server_default="0"),
        *map(_list, ("entity_keys", "texts", "changes", "parent_changes")),
        sa.Column("changes_wording", sa.Integer, nullable=False),
        sa.Column("contents", sa.JSON),
        sa.PrimaryKeyConstraint("fortress_serial", "number", name="pk_revisions"),
        sa.ForeignKeyConstraint(
            ["fortress_serial"], ["fortresses.serial"], name="fk_revisions_fortress_serial"
        ),
    )
    op.execute(
        "INSERT INTO revisions"
        f" (fortress_serial, number, review, note, parent_changes, changes_wording, {_COPIED})"
        f" SELECT serial, 1, 'shown', '', changes, changes_wording, {_COPIED}"
        " FROM fortresses WHERE NOT deleted"
    )


def _first(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=False, server_default="1")


def _list(name: str) -> sa.Column[object]:
    return sa.Column(name, sa.JSON, nullable=False, server_default="[]")


def _change_key(table: str, *columns: str) -> None:
    with op.batch_alter_table(table) as batch:
        batch.drop_constraint(f"pk_{table}", type_="primary")
        batch.create_primary_key(f"pk_{table}", ["fortress_serial", *columns])
