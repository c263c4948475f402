"""Classes, their pupils, and the work that is set.

A try at set work belongs to its learner and only names the task, so it outlives a membership.
A text column has four bytes a character, since PostgreSQL under the C locale counts bytes.
"""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON, ForeignKey, Index, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from tutor.advisor.grades import Grade
from tutor.advisor.opponents import Opponents
from tutor.formats.share_code import unpack
from tutor.game.seated import SeatedHand
from tutor.store.database import Base, enum_column
from tutor.store.models.people import OwnedByLearner
from tutor.store.setup import CoachMode


class TaskKind(StrEnum):
    DEAL = "deal"
    LESSON = "lesson"
    PUZZLES = "puzzles"
    POSITION = "position"


class Classroom(Base):
    """`learner_id` is the teacher's."""

    __tablename__ = "classes"
    __table_args__ = (Index(None, "learner_id"),)

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    learner_id: Mapped[int] = mapped_column(ForeignKey("learners.id", ondelete="CASCADE"))
    name: Mapped[str] = mapped_column(String(240))
    code: Mapped[str] = mapped_column(String(16), unique=True)
    created_at: Mapped[datetime]

    tasks: Mapped[list["SetTask"]] = relationship(
        back_populates="classroom",
        order_by="SetTask.created_at, SetTask.id",
        cascade="all, delete-orphan",
        passive_deletes=True,
    )


class Member(OwnedByLearner, Base):
    """A pupil in a class. `key` goes into their export, and proves the place while it lasts."""

    __tablename__ = "class_members"
    __table_args__ = (
        UniqueConstraint("learner_id", "class_id"),
        UniqueConstraint("class_id", "nickname_key"),
    )

    class_id: Mapped[str] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    nickname: Mapped[str] = mapped_column(String(120))
    nickname_key: Mapped[str] = mapped_column(String(64))
    key: Mapped[str] = mapped_column(String(32), unique=True)
    joined_at: Mapped[datetime]

    classroom: Mapped[Classroom] = relationship(lazy="joined")


class SetTask(Base):
    """`slug` names a lesson, a puzzle theme or a deal's idea, which may since have gone.

    `codes` are share codes: where a deal starts, or each position to answer. They hold the hidden
    cards, so no pupil is sent one. Only a deal has the columns from `level` to `coach_mode`, and
    every try at it has the task's id as its origin.
    """

    IMAGINED = "imagined"
    """The slug of a position whose other three hands are only a likely deal."""

    __tablename__ = "set_tasks"
    __table_args__ = (Index(None, "class_id"),)

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    class_id: Mapped[str] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    kind: Mapped[TaskKind] = mapped_column(enum_column(TaskKind, 16))
    title: Mapped[str] = mapped_column(String(240))
    note: Mapped[str] = mapped_column(String(480), default="")
    slug: Mapped[str] = mapped_column(String(320), default="")
    codes: Mapped[list[str]] = mapped_column(JSON, default=list)
    level: Mapped[str | None] = mapped_column(String(16))
    seed: Mapped[int | None]
    plans: Mapped[dict[str, str]] = mapped_column(JSON, default=dict)
    coach_mode: Mapped[CoachMode | None] = mapped_column(String(16))
    created_at: Mapped[datetime]
    closed_at: Mapped[datetime | None]

    classroom: Mapped[Classroom] = relationship(back_populates="tasks")

    @property
    def has_imagined_hands(self) -> bool:
        is_typed = self.kind == TaskKind.POSITION and self.slug == self.IMAGINED
        return is_typed or self.kind == TaskKind.PUZZLES

    def position(self, number: int = 1) -> SeatedHand:
        return unpack(self.codes[number - 1])

    @property
    def opponents(self) -> Opponents:
        assert self.level and self.seed is not None
        return Opponents(self.level, self.seed, self.plans)


class SetAnswer(OwnedByLearner, Base):
    """The first try at a set position. `number` counts a task's positions from 1."""

    __tablename__ = "set_answers"
    __table_args__ = (UniqueConstraint("learner_id", "task", "number"),)

    task: Mapped[str] = mapped_column(String(32))
    number: Mapped[int]
    cards: Mapped[str] = mapped_column(String(8))
    grade: Mapped[Grade] = mapped_column(enum_column(Grade, 16))
    concept: Mapped[str] = mapped_column(String(80))
    made_at: Mapped[datetime]
