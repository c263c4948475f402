"""Today's practice: a set of tasks that waits where it was left, and is then done for the day."""

from datetime import UTC, datetime, time, timedelta, timezone

from sqlalchemy import select

from tutor.store.database import db, insert_if_new
from tutor.store.models import DailySet, Learner

DAILY_TASKS = 8


def daily_set(learner: Learner | None, now: datetime) -> DailySet | None:
    """The set that is begun, or that was finished today."""
    kept = learner and db.session.scalar(select(DailySet).filter_by(learner_id=learner.id))
    return kept if kept and not _is_past(kept, now) else None


def daily_results(learner: Learner | None, now: datetime) -> list[bool]:
    """Whether each task so far was solved at the first try."""
    kept = daily_set(learner, now)
    return kept.solved if kept else []


def note_daily_answer(
    learner: Learner, task_id: str, solved: bool, utc_offset: timedelta, now: datetime
) -> None:
    """Only the first answer to a task counts, from whichever tab it comes."""
    zone = timezone(utc_offset)
    midnight = datetime.combine(now.astimezone(zone).date() + timedelta(days=1), time(), zone)
    times = {"day_ends_at": midnight.astimezone(UTC), "updated_at": now}
    insert_if_new(DailySet, learner_id=learner.id, solved=[], tasks=[], **times)
    locked = select(DailySet).filter_by(learner_id=learner.id).with_for_update()
    kept = db.session.scalars(locked.execution_options(populate_existing=True)).one()
    if _is_past(kept, now):
        kept.solved, kept.tasks = [], []
    if task_id not in kept.tasks and len(kept.solved) < DAILY_TASKS:
        kept.solved, kept.tasks = [*kept.solved, solved], [*kept.tasks, task_id]
        kept.day_ends_at, kept.updated_at = times.values()


def _is_past(kept: DailySet, now: datetime) -> bool:
    """Also if the set lies days ahead, because the clock was wrong when it was finished."""
    is_today = timedelta() < kept.day_ends_at - now <= timedelta(days=1)
    return len(kept.solved) >= DAILY_TASKS and not is_today
