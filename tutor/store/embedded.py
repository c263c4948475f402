"""What SQLite needs to be safe and fair as a server's database."""

import sqlite3
import threading
from pathlib import Path

from sqlalchemy import Connection, Dialect, Engine, event, exc
from sqlalchemy.pool import ConnectionPoolEntry

from tutor.store.damage import watch_for_damage
from tutor.store.database import db
from tutor.store.storage import LOCK_WAIT_SECONDS

WRITES = ("INSERT", "UPDATE", "DELETE")


def configure_connections(engine: Engine) -> None:
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _configure_sqlite)
        file = Path(str(engine.url.database))
        _watch_file(engine, file)
        watch_for_damage(engine, file)
        _queue_writers(engine)


def empty_log() -> None:
    """SQLite's write-ahead log holds old copies of rows until it is cut back to nothing."""
    if db.engine.dialect.name == "sqlite":
        with db.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _watch_file(engine: Engine, file: Path) -> None:
    """Left alone, SQLite writes on to a deleted file, and makes an empty one in its place."""

    def identity() -> int | None:
        try:
            return file.stat().st_ino
        except OSError:
            return None

    @event.listens_for(engine, "do_connect")
    def remember(_: Dialect, record: ConnectionPoolEntry, *__: object) -> None:
        record.info["file"] = identity()
        if record.info["file"] is None:
            raise sqlite3.OperationalError(f"{file} is missing")

    @event.listens_for(engine, "checkout")
    def compare(_: object, record: ConnectionPoolEntry, *__: object) -> None:
        if record.info["file"] != identity():
            raise exc.DisconnectionError


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    # An acknowledged move must outlive a power cut, and a deleted learner must be gone.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA secure_delete = ON")


def _queue_writers(engine: Engine) -> None:
    """SQLite's own wait polls ever more slowly, so under load the earliest writer waits longest."""
    turn = threading.Lock()

    @event.listens_for(engine, "before_cursor_execute")
    def wait(connection: Connection, _: object, statement: str, *__: object) -> None:
        notes = connection.connection.record_info
        assert notes is not None
        if statement.startswith(WRITES) and not notes.get("writing"):
            if not turn.acquire(timeout=LOCK_WAIT_SECONDS):
                raise exc.TimeoutError("another request has been writing for too long")
            notes["writing"] = True

    @event.listens_for(engine, "checkin")
    def hand_on(_: object, record: ConnectionPoolEntry) -> None:
        if record.record_info and record.record_info.pop("writing", False):
            turn.release()
