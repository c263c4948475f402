"""Grading a move in training, and what it changes."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from tutor.analyst.analyst import Analyst
from tutor.coach.verdict import Verdict
from tutor.game.cards import Move
from tutor.game.legality import refusal_of
from tutor.store.database import db
from tutor.store.models import Learner
from tutor.study.attempts import (
    MISTAKE,
    TaskTry,
    current_rating,
    next_rating,
    note_try,
    rating_history,
)
from tutor.study.daily import note_daily_answer
from tutor.study.drills import days_until_due, note_visit
from tutor.study.tasks import Task


@dataclass(frozen=True)
class Judged:
    """`verdict` is on the move, or on the advice if the learner asked for the answer."""

    verdict: Verdict
    trap: Verdict | None
    solved: bool


@dataclass(frozen=True)
class Standing:
    rating: int
    rating_change: int
    back_in_days: int | None


def judge_answer(analyst: Analyst, task: Task, move: Move | None) -> Judged:
    """Any sound move solves it. No move asks for the answer, which counts as a miss."""
    view, terms = task.view, task.terms
    verdict = analyst.verdict(view, move, terms)
    trap = None if refusal_of(view, task.trap) else analyst.verdict(view, task.trap, terms)
    solved = move is not None and verdict.is_sound
    return Judged(verdict, trap if trap and not trap.is_sound else None, solved)


def save_answer(
    learner: Learner,
    task: Task,
    solved: bool,
    helped: bool,
    now: datetime,
    daily_offset: timedelta | None = None,
) -> Standing:
    """With `daily_offset`, the learner's lead over UTC, it is part of today's practice."""
    history, puzzle_rating = rating_history(learner), task.puzzle.rating if task.puzzle else None
    before = after = current_rating(history)
    tried = TaskTry(task.kind, task.id, task.concept, solved, helped, puzzle_rating)
    if note_try(learner, tried, now):
        after = next_rating(history, puzzle_rating, solved, helped)
    if task.drill:
        note_visit(task.drill, solved, helped, now)
        if task.kind == MISTAKE:
            task.drill.waiting = False
    if daily_offset is not None:
        note_daily_answer(learner, task.id, solved, daily_offset, now)
    db.session.commit()
    days = days_until_due(task.drill, now) if task.drill else None
    return Standing(round(after), round(after) - round(before), days)
