"""Optional accounts: a name and a password, with a recovery code in place of e-mail."""

from sqlalchemy import select

from tutor.learners.database import db
from tutor.learners.models import Account


def account_of_session(session_key: str) -> Account | None:
    return db.session.scalar(select(Account).filter_by(session_key=session_key))
