"""Learners who are known only by a key in their cookie."""

import hashlib
import secrets
from datetime import datetime

from sqlalchemy import select

from tutor.store.database import db, insert_if_new
from tutor.store.models import Learner


def new_key() -> str:
    return secrets.token_urlsafe(24)


def digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def find_guest(key: str) -> Learner | None:
    return db.session.scalar(select(Learner).filter_by(guest_key=digest(key)))


def add_guest(key: str, now: datetime) -> Learner:
    insert_if_new(Learner, guest_key=digest(key), settings={}, created_at=now)
    return db.session.scalars(select(Learner).filter_by(guest_key=digest(key))).one()
