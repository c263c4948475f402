"""First tries in training, and the puzzle rating that follows from them."""

import random
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import func, select, update

from tutor.store.database import db, insert_if_new
from tutor.store.models import Attempt, Learner

PUZZLE, MISTAKE, COUNTING = "puzzle", "mistake", "counting"
FIRST_RATING = 1000
LOWEST_RATING = 400
SETTLED_AFTER = 10
HOPELESS_GAP = 4000
"""Keeps the power in range, whatever rating an imported file gives a puzzle."""
FIRST_STEP, LAST_STEP, STEP_FALL = 120, 24, 6


class TaskTry(NamedTuple):
    kind: str
    task: str
    concept: str
    solved: bool
    helped: bool = False
    puzzle_rating: int | None = None


def rating_after(rating: float, puzzle_rating: float, solved: bool, earlier_puzzles: int) -> float:
    """Elo, in long steps at first so that a strong player soon gets hard puzzles."""
    expected = 1 / (1 + 10 ** (min(puzzle_rating - rating, HOPELESS_GAP) / 400))
    step = max(LAST_STEP, FIRST_STEP - STEP_FALL * earlier_puzzles)
    return float(max(LOWEST_RATING, rating + step * (solved - expected)))


def rating_history(learner: Learner | None) -> list[float]:
    """The rating after each puzzle, oldest first. Not stored, so two devices' tries can merge."""
    history: list[float] = []
    if learner is None:
        return history
    query = select(Attempt.puzzle_rating, Attempt.solved, Attempt.helped).filter_by(
        learner_id=learner.id, kind=PUZZLE
    )
    tries = db.session.execute(query.order_by(Attempt.made_at, Attempt.id))
    for puzzle_rating, solved, helped in tries:
        history.append(next_rating(history, puzzle_rating, solved, helped))
    return history


def next_rating(
    history: list[float], puzzle_rating: int | None, solved: bool, helped: bool
) -> float:
    rating = current_rating(history)
    if not puzzle_rating or (solved and helped):
        return rating
    return rating_after(rating, puzzle_rating, solved, len(history))


def current_rating(history: list[float]) -> float:
    return history[-1] if history else FIRST_RATING


def tries_solved(learner: Learner | None, kind: str) -> list[bool]:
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


def last_practised(learner: Learner, concept: str) -> datetime | None:
    query = select(func.max(Attempt.updated_at)).filter_by(learner_id=learner.id, concept=concept)
    return db.session.scalar(query)


def last_solved_alone(learner: Learner) -> datetime | None:
    query = select(func.max(Attempt.made_at))
    return db.session.scalar(query.filter_by(learner_id=learner.id, solved=True, helped=False))


def count_solved_alone(learner: Learner, since: datetime) -> int:
    query = select(func.count(Attempt.id)).where(Attempt.made_at >= since)
    solved = query.filter_by(learner_id=learner.id, solved=True, helped=False)
    return db.session.scalars(solved).one()


def steady_chance(learner: Learner | None, kind: str) -> random.Random:
    """The same until a task of this kind is answered, so that a reload sets the same one."""
    last = learner and db.session.scalar(
        select(func.max(Attempt.updated_at)).filter_by(learner_id=learner.id, kind=kind)
    )
    return random.Random(str(last))


def note_try(learner: Learner, tried: TaskTry, now: datetime) -> bool:
    """Stores the try if it is the first at its task, and says whether it was."""
    if insert_if_new(
        Attempt, learner_id=learner.id, **tried._asdict(), made_at=now, updated_at=now
    ):
        return True
    earlier = update(Attempt).filter_by(learner_id=learner.id, kind=tried.kind, task=tried.task)
    db.session.execute(earlier.values(updated_at=now))
    return False
