"""What a learner has done in the last seven days. A day without practice counts against nobody."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import QueryableAttribute

from tutor.course.catalogue import site_course
from tutor.days import day_of, start_of
from tutor.store.database import db
from tutor.store.models import Attempt, ExerciseProgress, FirstTry, Game, Learner, StoredHand
from tutor.study.lessons import lesson_progress

DAYS = 7
OTHER_TRACES = (
    FirstTry.made_at,
    Game.updated_at,
    ExerciseProgress.solved_at,
    ExerciseProgress.updated_at,
    Attempt.made_at,
)


@dataclass(frozen=True)
class Week:
    """`days` ends with today, and says of each whether there was any practice."""

    days: dict[date, bool]
    lessons: int
    rounds: int
    puzzles: int


def week_of(learner: Learner, now: datetime) -> Week:
    days = [day_of(now) - timedelta(days=back) for back in reversed(range(DAYS))]
    start, end = start_of(days[0]), start_of(days[-1] + timedelta(days=1))

    def times(column: QueryableAttribute[datetime | None]) -> list[datetime]:
        query = select(column).filter_by(learner_id=learner.id).where(column.between(start, end))
        return list(filter(None, db.session.scalars(query)))

    rounds, puzzles = times(StoredHand.finished_at), times(Attempt.updated_at)
    others = (time for column in OTHER_TRACES for time in times(column))
    practised = set(map(day_of, (*rounds, *puzzles, *others)))
    lessons = sum(
        start <= row.completed_at < end
        for slug, row in lesson_progress(learner).items()
        if row.completed_at and slug in site_course().lessons
    )
    return Week({day: day in practised for day in days}, lessons, len(rounds), len(puzzles))
