"""Progress through the course, stored by slug so that lessons can be added and reordered."""

from datetime import datetime

from sqlalchemy import String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from tutor.store.database import Base
from tutor.store.models.people import OwnedByLearner


class LessonProgress(OwnedByLearner, Base):
    __tablename__ = "lesson_progress"
    __table_args__ = (UniqueConstraint("learner_id", "slug"),)

    slug: Mapped[str] = mapped_column(String(80))
    completed_at: Mapped[datetime | None]
    moment_met_at: Mapped[datetime | None]
    goal_met_at: Mapped[datetime | None]
    updated_at: Mapped[datetime]


class ExerciseProgress(OwnedByLearner, Base):
    __tablename__ = "exercise_progress"
    __table_args__ = (UniqueConstraint("learner_id", "lesson", "exercise"),)

    lesson: Mapped[str] = mapped_column(String(80))
    exercise: Mapped[str] = mapped_column(String(80))
    attempts: Mapped[int] = mapped_column(default=0)
    right_first_time: Mapped[bool] = mapped_column(default=False)
    solved_at: Mapped[datetime | None]
    updated_at: Mapped[datetime]
