"""Scores and verdicts by level, and what lists need to know of a definition that can say more."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("scores", sa.Column("level", sa.Integer, nullable=False, server_default="1"))
    with op.batch_alter_table("scores") as scores:
        scores.drop_constraint("pk_scores", type_="primary")
        scores.create_primary_key("pk_scores", ["fortress_serial", "level", "player"])

    op.create_table(
        "verdicts",
        sa.Column("fortress_serial", sa.Integer, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("solution", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("fortress_serial", "level", name="pk_verdicts"),
        sa.ForeignKeyConstraint(
            ["fortress_serial"], ["fortresses.serial"], name="fk_verdicts_fortress_serial"
        ),
    )
    op.execute(
        "INSERT INTO verdicts (fortress_serial, level, solution)"
        " SELECT serial, 1, solution FROM fortresses WHERE solution IS NOT NULL"
    )
    op.drop_column("fortresses", "solution")

    op.add_column("fortresses", sa.Column("texts", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("fortresses", sa.Column("nodes", sa.Integer, nullable=False, server_default="0"))
    # Until now each node had one action, and nothing else had any.
    op.execute(
        "UPDATE fortresses SET nodes = (SELECT coalesce(sum(action_uses.nodes), 0)"
        " FROM action_uses WHERE fortress_serial = fortresses.serial)"
    )
    op.alter_column("action_uses", "nodes", new_column_name="uses")
