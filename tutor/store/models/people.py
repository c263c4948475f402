"""Learners, and how they are recognised."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column, relationship

from tutor.store.database import Base


class Learner(Base):
    """`guest_key` is the hash of a key in the cookie, until an account takes over."""

    __tablename__ = "learners"

    id: Mapped[int] = mapped_column(primary_key=True)
    guest_key: Mapped[str | None] = mapped_column(String(64), unique=True)
    settings: Mapped[dict[str, Any]] = mapped_column(JSON, default=dict)
    created_at: Mapped[datetime]


class OwnedByLearner:
    """A row that is deleted with its learner."""

    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-2)
    learner_id: Mapped[int] = mapped_column(
        ForeignKey("learners.id", ondelete="CASCADE"), sort_order=-1
    )


class Account(Base):
    """A new `session_key` signs every device out."""

    __tablename__ = "accounts"

    learner_id: Mapped[int] = mapped_column(
        ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True
    )
    # Four bytes a character, since PostgreSQL under the C locale counts bytes.
    name: Mapped[str] = mapped_column(String(160))
    name_key: Mapped[str] = mapped_column(String(64), unique=True)
    password_hash: Mapped[str] = mapped_column(String(255))
    recovery_hash: Mapped[str] = mapped_column(String(255))
    session_key: Mapped[str] = mapped_column(String(64), unique=True)
    created_at: Mapped[datetime]

    learner: Mapped[Learner] = relationship(lazy="joined")


class SignedOutDevice(Base):
    """The hash of the key in a cookie that no longer opens the account, nor does a copy of it."""

    __tablename__ = "signed_out_devices"

    learner_id: Mapped[int] = mapped_column(
        ForeignKey("accounts.learner_id", ondelete="CASCADE"), primary_key=True
    )
    device_key: Mapped[str] = mapped_column(String(64), primary_key=True)


class FailedGuesses(Base):
    """Wrong passwords and recovery codes in a row for one account, shared by all processes."""

    __tablename__ = "failed_guesses"

    learner_id: Mapped[int] = mapped_column(
        ForeignKey("accounts.learner_id", ondelete="CASCADE"), primary_key=True
    )
    secret: Mapped[str] = mapped_column(String(16), primary_key=True)
    count: Mapped[int]
    last_at: Mapped[datetime]


class SiteSecret(Base):
    """Kept with the data, so that every process and every restored backup accepts old cookies."""

    __tablename__ = "site_secrets"

    name: Mapped[str] = mapped_column(String(32), primary_key=True)
    value: Mapped[str] = mapped_column(String(128))
