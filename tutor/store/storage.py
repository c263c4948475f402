"""Where the database is, and making it ready to use."""

import os
import secrets
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from sqlalchemy import URL, Engine, NullPool, create_engine, make_url, select
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from tutor.errors import StorageError
from tutor.paths import data_folder
from tutor.store.damage import check_none_seen
from tutor.store.database import db, insert_if_new
from tutor.store.models import SiteSecret

DATABASE_FILE = "hearts-tutor.sqlite3"
DATABASE_URL = "HEARTS_TUTOR_DATABASE_URL"
LOCK_WAIT_SECONDS = 15
CONNECT_SECONDS = 3
POOL_SIZE = 10
# PostgreSQL allows 100 by default. Past this, a request waits for one.
MOST_CONNECTIONS = 76


@dataclass(frozen=True)
class Storage:
    url: URL

    @classmethod
    def in_folder(cls, folder: Path) -> Self:
        return cls(URL.create("sqlite", database=str(folder.absolute() / DATABASE_FILE)))

    @classmethod
    def at_url(cls, text: str) -> Self:
        try:
            url = make_url(text)
        except (ArgumentError, ValueError):
            raise StorageError("bad_database", f"{DATABASE_URL} is not a database URL.") from None
        if url.get_backend_name() in ("postgres", "postgresql"):
            # The rest of such a password would be taken for the host, and shown in errors.
            if text.count("@") > 1:
                message = f"In {DATABASE_URL}, write an @ in a name or password as %40."
                raise StorageError("bad_database", message)
            return cls(url.set(drivername="postgresql+psycopg"))
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return cls(URL.create("sqlite", database=str(Path(str(url.database)).absolute())))
        raise StorageError("bad_database", f"{DATABASE_URL} must name PostgreSQL or a SQLite file.")

    @classmethod
    def from_environment(cls) -> Self:
        url = os.environ.get(DATABASE_URL, "").strip()
        return cls.at_url(url) if url else cls.in_folder(data_folder())

    @property
    def file(self) -> Path | None:
        """The embedded database, or None for PostgreSQL."""
        return Path(str(self.url.database)) if self.url.drivername == "sqlite" else None

    def __str__(self) -> str:
        """Fit for a log: a URL's query may hold a password too."""
        return str(self.file or self.url.set(query={}).render_as_string(hide_password=True))

    def engine_options(self) -> dict[str, Any]:
        return {
            "connect_args": self._connect_args(),
            "hide_parameters": True,
            "pool_pre_ping": not self.file,
            "pool_size": POOL_SIZE,
            "max_overflow": -1 if self.file else MOST_CONNECTIONS - POOL_SIZE,
            "pool_use_lifo": True,
        }

    def plain_engine(self) -> Engine:
        """No pool, and for SQLite no foreign keys: with them, a batch migration deletes rows."""
        try:
            return create_engine(self.url, poolclass=NullPool, connect_args=self._connect_args())
        except ImportError:
            raise StorageError(
                "no_driver", "PostgreSQL needs the extra: pip install 'hearts-tutor[hosting]'"
            ) from None

    def make_folder(self) -> None:
        if not self.file:
            return
        folder = self.file.parent
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            if not self.file.exists():
                self.file.touch(mode=0o600)
        except OSError as error:
            cause = "It is a file" if folder.is_file() else error.strerror
            raise StorageError(
                "unwritable_folder",
                f"Cannot write to the data folder {folder}: {cause}. "
                "Set HEARTS_TUTOR_DATA to another folder.",
            ) from None

    def _connect_args(self) -> dict[str, object]:
        if self.file:
            return {"timeout": LOCK_WAIT_SECONDS}
        return {
            "connect_timeout": CONNECT_SECONDS,
            "tcp_user_timeout": 1000 * LOCK_WAIT_SECONDS,
            "client_encoding": "utf8",
        }


def cookie_secret() -> str:
    """Made on first use."""
    query = select(SiteSecret.value).filter_by(name="cookie")
    if not db.session.scalar(query):
        insert_if_new(SiteSecret, name="cookie", value=secrets.token_hex(32))
        db.session.commit()
    return db.session.scalars(query).one()


def database_answers() -> bool:
    """Raises Damaged."""
    check_none_seen(db.engine)
    try:
        return db.session.scalar(select(SiteSecret.name)) is not None
    except SQLAlchemyError:
        db.session.rollback()
        return False
