"""Signed-out devices, a waiting stop, the day's tasks and deal, and moves excused or made."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "signed_out_devices",
        sa.Column("learner_id", sa.Integer(), nullable=False),
        sa.Column("device_key", sa.String(length=64), nullable=False),
        sa.ForeignKeyConstraint(
            ["learner_id"],
            ["accounts.learner_id"],
            name="fk_signed_out_devices_learner_id",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("learner_id", "device_key", name="pk_signed_out_devices"),
    )
    op.create_table(
        "daily_sets",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("learner_id", sa.Integer(), nullable=False),
        sa.Column("solved", sa.JSON(), nullable=False),
        sa.Column("tasks", sa.JSON(), nullable=False),
        sa.Column("day_ends_at", sa.DateTime(), nullable=False),
        sa.Column("updated_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learners.id"], name="fk_daily_sets_learner_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_daily_sets"),
        sa.UniqueConstraint("learner_id", name="uq_daily_sets_learner_id"),
    )
    op.create_index("ix_games_origin", "games", ["origin"])
    op.add_column("hands", sa.Column("stopped", sa.JSON(), nullable=False, server_default="[]"))
    for table, flag in (
        ("hands", "is_stop_answered"),
        ("decisions", "by_coach"),
        ("decisions", "excused"),
        ("first_tries", "excused"),
    ):
        op.add_column(
            table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    with op.batch_alter_table("accounts") as accounts:
        accounts.alter_column("name", type_=sa.String(length=160))
