"""Grading a move in training, and what it changes."""

from collections.abc import Callable
from dataclasses import dataclass

from tutor.coach.verdict import Verdict
from tutor.game.cards import Move
from tutor.game.legality import refusal_of
from tutor.services import Services
from tutor.store.models import Learner
from tutor.study.attempts import MISTAKE, Try, current_rating, note_try, rating_history
from tutor.study.drills import days_until_due, note_visit
from tutor.study.tasks import Task


@dataclass(frozen=True)
class TaskResult:
    """`verdict` is on the move, or on the advice if the learner asked for the answer."""

    verdict: Verdict
    trap: Verdict | None
    solved: bool
    rating: int
    rating_change: int
    back_in_days: int | None


def answer_task(
    services: Services,
    get_learner: Callable[[], Learner],
    task: Task,
    move: Move | None,
    helped: bool,
) -> TaskResult:
    """Any sound move solves it. No move asks for the answer, which counts as a miss."""
    advice = services.advise(task.view, task.moon_limit)
    with services.queue.turn():
        verdict = advice.best if move is None else advice.verdict(move)
        trap = None if refusal_of(task.view, task.trap) else advice.verdict(task.trap)
    solved = move is not None and verdict.is_sound

    learner, now = get_learner(), services.now()
    before = current_rating(rating_history(learner))
    puzzle_rating = task.puzzle.rating if task.puzzle else None
    note_try(learner, Try(task.kind, task.id, task.concept, solved, helped, puzzle_rating), now)
    after = current_rating(rating_history(learner))
    if task.drill:
        note_visit(task.drill, solved, helped, now)
        if task.kind == MISTAKE:
            task.drill.waiting = False
    return TaskResult(
        verdict,
        trap if trap and not trap.is_sound else None,
        solved,
        round(after),
        round(after) - round(before),
        days_until_due(task.drill, now) if task.drill else None,
    )
