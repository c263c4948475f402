"""Learners who are known only by a key in their cookie."""

import hashlib
import secrets

from sqlalchemy import select

from tutor.services import Services
from tutor.store.database import db, insert_if_new
from tutor.store.models import Learner


def new_key() -> str:
    return secrets.token_urlsafe(24)


def digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def find_guest(key: str) -> Learner | None:
    return db.session.scalar(select(Learner).filter_by(guest_key=digest(key)))


def add_guest(services: Services, key: str) -> Learner:
    insert_if_new(Learner, guest_key=digest(key), settings={}, created_at=services.now())
    return db.session.scalars(select(Learner).filter_by(guest_key=digest(key))).one()
