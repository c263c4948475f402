"""How far each pupil has come in each task. A few queries serve a whole class."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, SQLColumnExpression, case, func, select

from tutor.advisor.grades import MISTAKES, Grade
from tutor.course.catalogue import site_course
from tutor.game.cards import HAND_SIZE
from tutor.game.seats import LEARNER
from tutor.store.database import db
from tutor.store.models import (
    ExerciseProgress,
    FirstTry,
    Game,
    Member,
    SetAnswer,
    SetTask,
    StoredHand,
    TaskKind,
)
from tutor.store.setup import Kind

STUCK_AFTER = timedelta(minutes=3)
STUCK_AT_TRIES = 3
UNSOUND = [grade for grade in Grade if not grade.is_sound]
NO_PASSES = "///"


class Standing(NamedTuple):
    """Of a task that is begun: `step` of its `steps` are done.

    In a deal, `step` is the trick in play, or 0 for the pass, and `score` comes at its end.
    Elsewhere `score` is how many steps were right at the first try. So that pupils can be compared,
    `mistakes` has those too that a pupil's own review excuses as new to them.
    """

    is_done: bool
    is_stuck: bool
    step: int
    steps: int
    score: int | None
    mistakes: int = 0
    shot_moon: bool = False


Found = Iterator[tuple[tuple[int, str], Standing]]


def standings(
    members: Sequence[Member], tasks: Sequence[SetTask], now: datetime
) -> dict[tuple[int, str], Standing]:
    """By learner and task. To be stuck is to have stopped halfway, or to keep missing a step."""
    learners = [member.learner_id for member in members]
    found: dict[tuple[int, str], Standing] = {}
    for read, kinds in (
        (_in_deals, [TaskKind.DEAL]),
        (_in_lessons, [TaskKind.LESSON]),
        (_in_positions, [TaskKind.PUZZLES, TaskKind.POSITION]),
    ):
        if chosen := [task for task in tasks if task.kind in kinds]:
            found.update(read(learners, chosen, now - STUCK_AFTER))
    return found


def is_try_at(learners: Sequence[int], tasks: Sequence[SetTask]) -> ColumnElement[bool]:
    """Picks out these learners' games of these set deals, and no other game of theirs."""
    deals = [task.id for task in tasks if task.kind is TaskKind.DEAL]
    return Game.learner_id.in_(learners) & Game.origin.in_(deals) & (Game.kind == Kind.SET)


def _in_deals(learners: list[int], tasks: list[SetTask], idle_since: datetime) -> Found:
    is_open = {task.id: not task.closed_at for task in tasks}
    mistakes = select(func.count()).where(
        FirstTry.hand_id == StoredHand.id, FirstTry.grade.in_(MISTAKES)
    )
    query = select(
        Game.learner_id,
        Game.origin,
        Game.updated_at < idle_since,
        (StoredHand.passes == NO_PASSES) & (StoredHand.direction != "hold"),
        func.length(StoredHand.plays),
        StoredHand.score,
        StoredHand.shooter,
        mistakes.scalar_subquery(),
    )
    rows = db.session.execute(query.join(Game.hands).where(is_try_at(learners, tasks)))
    for learner, task, is_idle, is_passing, length, score, shooter, count in rows:
        # A play takes four characters, with its space.
        trick = 0 if is_passing else min((length + 1) // 16 + 1, HAND_SIZE)
        is_done = score is not None
        is_stuck = is_idle and is_open[task] and not is_done
        yield (
            (learner, task),
            Standing(is_done, is_stuck, trick, HAND_SIZE, score, count, shooter == LEARNER),
        )


def _in_lessons(learners: list[int], tasks: list[SetTask], idle_since: datetime) -> Found:
    lessons, row = site_course().lessons, ExerciseProgress
    by_slug = {task.slug: task for task in tasks if task.slug in lessons}
    names = {slug: list(lessons[slug].exercises) for slug in by_slug}
    # An exercise that has gone from its file no longer counts.
    asked = [f"{slug} {name}" for slug in by_slug for name in names[slug]]
    query = select(
        row.learner_id,
        row.lesson,
        func.count(row.solved_at),
        _count(row.right_first_time),
        _count(row.solved_at.is_(None) & (row.attempts >= STUCK_AT_TRIES)),
        func.max(row.updated_at) < idle_since,
    ).where(row.learner_id.in_(learners), (row.lesson + " " + row.exercise).in_(asked))
    rows = db.session.execute(query.group_by(row.learner_id, row.lesson))
    for learner, slug, solved, right, hard, is_idle in rows:
        task, steps = by_slug[slug], len(names[slug])
        is_stuck = bool(solved < steps and (hard or is_idle) and not task.closed_at)
        yield (learner, task.id), Standing(solved == steps, is_stuck, solved, steps, right)


def _in_positions(learners: list[int], tasks: list[SetTask], idle_since: datetime) -> Found:
    by_id = {task.id: task for task in tasks}
    query = select(
        SetAnswer.learner_id,
        SetAnswer.task,
        func.count(),
        _count(SetAnswer.grade.not_in(UNSOUND)),
        func.max(SetAnswer.made_at) < idle_since,
    ).where(
        SetAnswer.learner_id.in_(learners),
        SetAnswer.number
        <= case({task.id: len(task.codes) for task in tasks}, value=SetAnswer.task),
    )
    rows = db.session.execute(query.group_by(SetAnswer.learner_id, SetAnswer.task))
    for learner, task, answered, right, is_idle in rows:
        steps = len(by_id[task].codes)
        is_stuck = answered < steps and is_idle and not by_id[task].closed_at
        yield (learner, task), Standing(answered == steps, is_stuck, answered, steps, right)


def _count(condition: SQLColumnExpression[bool]) -> ColumnElement[int]:
    return func.count().filter(condition)
