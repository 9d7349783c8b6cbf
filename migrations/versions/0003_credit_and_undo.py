"""Credit for what is out of sight, undo in the backpack, and a search that ignores accents."""

import re
import secrets
import unicodedata
from collections.abc import Callable

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("backpack_items", sa.Column("taken_out_at", sa.DateTime(timezone=True)))

    wording = sa.Column("changes_wording", sa.Integer, nullable=False, server_default="1")
    op.add_column("fortresses", wording)
    _add_filled("fortresses", "credit_id", "id", lambda _: secrets.token_hex(10))
    op.create_index("ix_fortresses_credit_id", "fortresses", ["credit_id"], unique=True)

    _add_filled("users", "username_searchable", "username_folded", _without_accents)
    op.drop_index("ix_users_trigrams", "users")
    operators = {"username_searchable": "gin_trgm_ops"}
    op.create_index(
        "ix_users_trigrams", "users", [*operators], postgresql_using="gin", postgresql_ops=operators
    )


def _add_filled(name: str, column: str, source: str, fill: Callable[[str], str]) -> None:
    op.add_column(name, sa.Column(column, sa.Text))
    table = sa.table(name, sa.column("serial"), sa.column(source), sa.column(column))
    rows = op.get_bind().execute(sa.select(table.c.serial, table.c[source]))
    if values := [{"row": serial, column: fill(value)} for serial, value in rows]:
        op.get_bind().execute(table.update().where(table.c.serial == sa.bindparam("row")), values)
    with op.batch_alter_table(name) as batch:
        batch.alter_column(column, existing_type=sa.Text, nullable=False)


def _without_accents(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
