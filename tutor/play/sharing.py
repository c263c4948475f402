"""A round gives no share link while others may still be dealt its cards."""

from datetime import date

from sqlalchemy import select

from tutor.store.database import db
from tutor.store.models import SetTask
from tutor.store.setup import Kind, Setup


def kept_back_for(setup: Setup, today: date) -> Kind | None:
    """The kind of duplicate play that the cards of this round, or replay, are still part of."""
    if setup.tag.get("day", "") >= today.isoformat():
        return Kind.DAILY
    still_open = select(SetTask.id).filter_by(id=setup.tag.get("task"), closed_at=None)
    return Kind.SET if "task" in setup.tag and db.session.scalar(still_open) else None
