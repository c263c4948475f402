"""Classes, their pupils, set work, and answers to set positions."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _goes_with(parent: str, table: str, column: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{parent}.id"], name=f"fk_{table}_{column}", ondelete="CASCADE"
    )


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", sa.String(length=32), nullable=False),
        sa.Column("learner_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(length=240), nullable=False),
        sa.Column("code", sa.String(length=16), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        _goes_with("learners", "classes", "learner_id"),
        sa.PrimaryKeyConstraint("id", name="pk_classes"),
        sa.UniqueConstraint("code", name="uq_classes_code"),
    )
    op.create_index("ix_classes_learner_id", "classes", ["learner_id"])
    op.create_table(
        "class_members",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("learner_id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.String(length=32), nullable=False),
        sa.Column("nickname", sa.String(length=120), nullable=False),
        sa.Column("nickname_key", sa.String(length=64), nullable=False),
        sa.Column("key", sa.String(length=32), nullable=False),
        sa.Column("joined_at", sa.DateTime(), nullable=False),
        _goes_with("learners", "class_members", "learner_id"),
        _goes_with("classes", "class_members", "class_id"),
        sa.PrimaryKeyConstraint("id", name="pk_class_members"),
        sa.UniqueConstraint("learner_id", "class_id", name="uq_class_members_learner_id_class_id"),
        sa.UniqueConstraint(
            "class_id", "nickname_key", name="uq_class_members_class_id_nickname_key"
        ),
        sa.UniqueConstraint("key", name="uq_class_members_key"),
    )
    op.create_table(
        "set_tasks",
        sa.Column("id", sa.String(length=32), nullable=False),
        sa.Column("class_id", sa.String(length=32), nullable=False),
        sa.Column("kind", sa.String(length=16), nullable=False),
        sa.Column("title", sa.String(length=240), nullable=False),
        sa.Column("note", sa.String(length=480), nullable=False),
        sa.Column("slug", sa.String(length=320), nullable=False),
        sa.Column("codes", sa.JSON(), nullable=False),
        sa.Column("level", sa.String(length=16), nullable=True),
        sa.Column("seed", sa.Integer(), nullable=True),
        sa.Column("plans", sa.JSON(), nullable=False),
        sa.Column("coach_mode", sa.String(length=16), nullable=True),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("closed_at", sa.DateTime(), nullable=True),
        _goes_with("classes", "set_tasks", "class_id"),
        sa.PrimaryKeyConstraint("id", name="pk_set_tasks"),
    )
    op.create_index("ix_set_tasks_class_id", "set_tasks", ["class_id"])
    op.create_table(
        "set_answers",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("learner_id", sa.Integer(), nullable=False),
        sa.Column("task", sa.String(length=32), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("cards", sa.String(length=8), nullable=False),
        sa.Column("grade", sa.String(length=16), nullable=False),
        sa.Column("concept", sa.String(length=80), nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        _goes_with("learners", "set_answers", "learner_id"),
        sa.PrimaryKeyConstraint("id", name="pk_set_answers"),
        sa.UniqueConstraint(
            "learner_id", "task", "number", name="uq_set_answers_learner_id_task_number"
        ),
    )
