"""Ideas that come back on a schedule, and first tries in training."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from tutor.store.database import Base
from tutor.store.models.people import OwnedByLearner


class Drill(OwnedByLearner, Base):
    """One idea that the learner has got wrong in a game.

    `view`, `cards` and `loss` describe the mistake, and `waiting` says that they have yet to meet
    it again. As in the engine's protocol, the view may name its `opponents`. The
    columns from `stability` on are the state of an FSRS card.
    """

    __tablename__ = "drills"
    __table_args__ = (UniqueConstraint("learner_id", "concept"),)

    concept: Mapped[str] = mapped_column(String(80))
    view: Mapped[dict[str, Any]] = mapped_column(JSON)
    moon_limit: Mapped[bool]
    cards: Mapped[str] = mapped_column(String(8))
    loss: Mapped[float]
    waiting: Mapped[bool]
    visits: Mapped[int]
    stability: Mapped[float]
    difficulty: Mapped[float]
    due_at: Mapped[datetime]
    updated_at: Mapped[datetime]


class Attempt(OwnedByLearner, Base):
    """The first try at a task. It stands by itself, so it outlives the puzzle that it names.

    `kind` is puzzle, mistake or counting. Only a puzzle has `puzzle_rating`. `updated_at` is when
    the task was last answered.
    """

    __tablename__ = "attempts"
    __table_args__ = (UniqueConstraint("learner_id", "kind", "task"),)

    kind: Mapped[str] = mapped_column(String(16))
    task: Mapped[str] = mapped_column(String(40))
    concept: Mapped[str] = mapped_column(String(80))
    solved: Mapped[bool]
    helped: Mapped[bool]
    puzzle_rating: Mapped[int | None]
    made_at: Mapped[datetime]
    updated_at: Mapped[datetime]


class DailySet(OwnedByLearner, Base):
    """The latest "Today's practice": its tasks so far, and whether each first try was right.

    `day_ends_at` is the learner's next midnight after the last answer.
    """

    __tablename__ = "daily_sets"
    __table_args__ = (UniqueConstraint("learner_id"),)

    solved: Mapped[list[bool]] = mapped_column(JSON)
    tasks: Mapped[list[str]] = mapped_column(JSON)
    day_ends_at: Mapped[datetime]
    updated_at: Mapped[datetime]
