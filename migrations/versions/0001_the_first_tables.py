"""Users, published fortresses, and all that refers to them."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    _create_accounts()
    _create_fortresses()
    _create_community()
    _speed_up_reading()


def _create_accounts() -> None:
    users = op.create_table(
        "users",
        _key("serial", sa.Integer),
        _needed("username", sa.Text),
        _needed("username_folded", sa.Text, unique=True),
        sa.Column("password_hash", sa.Text),
        sa.Column("email", sa.Text, index=True),
        _needed("created_at", _TIME),
        _needed("moderator", sa.Boolean),
        _needed("banned", sa.Boolean),
    )
    alike = {"created_at": datetime.now(UTC), "moderator": False, "banned": False}
    reserved = [
        {"username": name, "username_folded": name, **alike} for name in ("dork", "fortress")
    ]
    op.bulk_insert(users, reserved)
    op.create_table(
        "tokens",
        _key("id", sa.Text),
        _user(index=True),
        _needed("kind", sa.Text),
        _needed("hash", sa.Text, unique=True),
        _needed("name", sa.Text),
        _needed("created_at", _TIME),
        sa.Column("expires_at", _TIME),
    )


def _create_fortresses() -> None:
    counts = "plays", "likes", "remixes"
    op.create_table(
        "fortresses",
        _key("serial", sa.Integer),
        _needed("id", sa.Text, unique=True),
        _needed("author_serial", sa.Integer, sa.ForeignKey("users.serial"), index=True),
        _fortress("parent_serial", nullable=True, index=True),
        _needed("created_at", _TIME),
        *(_needed(name, sa.Integer) for name in ("generation", *counts)),
        *(
            _needed(name, sa.Text)
            for name in ("name", "name_folded", "notes", "review", "definition")
        ),
        *(_needed(name, sa.JSON) for name in ("entity_names", "changes")),
        *(_needed(name, sa.Boolean) for name in ("playable", "listed", "deleted", "superseded")),
        *(sa.Column(name, sa.Text) for name in ("solution", "token_hash", "visitor")),
        sa.Column("example", sa.Text, index=True),
        sa.Column("request_hash", sa.Text, unique=True),
        *(sa.Index(f"ix_fortresses_{count}", count, "serial") for count in counts),
    )
    op.create_table(
        "credits",
        _fortress(primary_key=True),
        _key("entity", sa.Integer),
        _fortress("source_serial", index=True),
        _needed("source_entity", sa.Integer),
    )
    op.create_table(
        "action_uses",
        _fortress(primary_key=True),
        _key("action", sa.Text),
        _needed("nodes", sa.Integer),
    )
    op.create_table("name_keys", _key("key", sa.Text), _fortress(primary_key=True, index=True))


def _create_community() -> None:
    op.create_table("likes", _user(primary_key=True), _fortress(primary_key=True))
    op.create_table("plays", _key("day", sa.Date), _key("hash", sa.Text))
    op.create_table(
        "scores",
        _fortress(primary_key=True),
        _key("player", sa.Text),
        _user(index=True),
        _needed("inputs", sa.Text),
        _needed("moves", sa.Integer),
        _needed("created_at", _TIME),
        sa.Index("ix_scores_fortress_serial", "fortress_serial", "moves", "created_at"),
    )
    op.create_table(
        "backpack_items",
        _key("serial", sa.Integer),
        _needed("id", sa.Text, unique=True),
        _user(index=True),
        _needed("party", sa.Text),
        _fortress("source_serial", nullable=True),
    )
    op.create_table(
        "reports",
        _fortress(primary_key=True),
        _key("reporter", sa.Text),
        _needed("reason", sa.Text),
        _needed("created_at", _TIME),
    )


def _needed(name: str, *details: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *details, **{"nullable": False, **options})


def _speed_up_reading() -> None:
    op.bulk_insert(op.create_table("edition", _needed("number", sa.BigInteger)), [{"number": 0}])
    op.create_index("ix_fortresses_names", "fortresses", ["serial", "name_folded"])
    if op.get_bind().dialect.name == "postgresql":
        op.execute("CREATE EXTENSION IF NOT EXISTS pg_trgm")
    for table, column in (("fortresses", "name_folded"), ("users", "username_folded")):
        operators = {column: "gin_trgm_ops"}
        name = f"ix_{table}_trigrams"
        op.create_index(name, table, [column], postgresql_using="gin", postgresql_ops=operators)


def _key(name: str, kind: Any) -> sa.Column[Any]:
    return _needed(name, kind, primary_key=True)


def _user(**options: Any) -> sa.Column[Any]:
    owner = sa.ForeignKey("users.serial", ondelete="CASCADE")
    return _needed("user_serial", sa.Integer, owner, **options)


def _fortress(name: str = "fortress_serial", **options: Any) -> sa.Column[Any]:
    return _needed(name, sa.Integer, sa.ForeignKey("fortresses.serial"), **options)
