"""First tries in training, and the puzzle rating that follows from them."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select

from tutor.learners.database import db, insert_if_new
from tutor.learners.models import Attempt, Learner

PUZZLE, MISTAKE, COUNTING = "puzzle", "mistake", "counting"
FIRST_RATING = 1000
LOWEST_RATING = 400
SETTLED_AFTER = 10
FIRST_STEP, LAST_STEP, STEP_FALL = 120, 24, 6


class Try(NamedTuple):
    kind: str
    task: str
    concept: str
    solved: bool
    helped: bool = False


def rating_after(rating: float, puzzle_rating: float, solved: bool, earlier_puzzles: int) -> float:
    """Elo, in long steps at first so that a strong player soon gets hard puzzles."""
    expected = 1 / (1 + 10 ** ((puzzle_rating - rating) / 400))
    step = max(LAST_STEP, FIRST_STEP - STEP_FALL * earlier_puzzles)
    return float(max(LOWEST_RATING, rating + step * (solved - expected)))


def rating_history(learner: Learner | None) -> list[float]:
    """The rating after each puzzle, oldest first."""
    if learner is None:
        return []
    query = select(Attempt.rating_after).filter_by(learner_id=learner.id, kind=PUZZLE)
    ratings = db.session.scalars(query.order_by(Attempt.made_at, Attempt.id)).all()
    return [rating for rating in ratings if rating is not None]


def current_rating(history: list[float]) -> float:
    return history[-1] if history else FIRST_RATING


def results(learner: Learner | None, kind: str) -> list[bool]:
    """Whether each first try was right, oldest first."""
    if learner is None:
        return []
    query = select(Attempt.solved).filter_by(learner_id=learner.id, kind=kind)
    return list(db.session.scalars(query.order_by(Attempt.made_at, Attempt.id)))


def puzzles_seen(learner: Learner | None) -> dict[str, int]:
    """Each puzzle's place in the order in which they were last answered."""
    if learner is None:
        return {}
    query = select(Attempt.task).filter_by(learner_id=learner.id, kind=PUZZLE)
    tasks = db.session.scalars(query.order_by(Attempt.updated_at)).all()
    return {task: place for place, task in enumerate(tasks)}


def note_try(learner: Learner, tried: Try, now: datetime, rating: float | None = None) -> bool:
    """Stores the try if it is the first at its task, and says whether it was."""
    key = {"learner_id": learner.id, "kind": tried.kind, "task": tried.task}
    if earlier := db.session.scalar(select(Attempt).filter_by(**key)):
        earlier.updated_at = now
        return False
    insert_if_new(
        Attempt, **key | tried._asdict(), rating_after=rating, made_at=now, updated_at=now
    )
    return True
