"""A round gives no share link while others may still be dealt its cards."""

from datetime import date

from sqlalchemy import select

from tutor.store.database import db
from tutor.store.models import SetTask, TaskKind
from tutor.store.setup import Kind, Setup


def kept_back_for(setup: Setup, today: date) -> Kind | None:
    """The kind of duplicate play that the cards of this round, or replay, are still part of."""
    if setup.tag.get("day", "") >= today.isoformat():
        return Kind.DAILY
    task = db.session.get(SetTask, setup.tag["task"]) if "task" in setup.tag else None
    return Kind.SET if task and (not task.closed_at or _is_set_again(task)) else None


def _is_set_again(task: SetTask) -> bool:
    """Whether its teacher has the same cards open in another task, perhaps for another class."""
    still_open = (
        select(SetTask)
        .filter_by(kind=TaskKind.DEAL, closed_at=None)
        .where(SetTask.classroom.has(learner_id=task.classroom.learner_id))
    )
    deal = task.position().hand.deal
    return any(other.position().hand.deal == deal for other in db.session.scalars(still_open))
