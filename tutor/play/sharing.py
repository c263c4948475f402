"""A round gives no share link while others may still be dealt its cards."""

from datetime import date

from sqlalchemy import select, union

from tutor.store.database import db
from tutor.store.models import Classroom, Game, Member, SetTask, TaskKind
from tutor.store.setup import Kind


def kept_back_for(game: Game, today: date) -> Kind | None:
    """The kind of duplicate play that the cards of this round, or replay, are still part of."""
    if game.tag.get("day", "") >= today.isoformat():
        return Kind.DAILY
    return Kind.SET if "task" in game.tag and _is_still_set(game) else None


def _is_still_set(game: Game) -> bool:
    """In its own task, or in another by the same teacher, perhaps for another class."""
    teachers = union(
        select(Classroom.learner_id).join(SetTask).where(SetTask.id == game.tag["task"]),
        select(Classroom.learner_id).join(Member).where(Member.learner_id == game.learner_id),
    )
    still_open = select(SetTask).filter_by(kind=TaskKind.DEAL, closed_at=None)
    tasks = db.session.scalars(still_open.join(Classroom).where(Classroom.learner_id.in_(teachers)))
    deal = game.hands[0].dealt.deal
    return any(task.id == game.tag["task"] or task.position().hand.deal == deal for task in tasks)
