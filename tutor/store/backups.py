"""Copies of the embedded database, safe to take while the site runs."""

import os
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from tutor.errors import StorageError


def backup_folder(database: Path) -> Path:
    return database.parent / "backups"


def backup_name(database: Path, label: str = "backup") -> Path:
    return backup_folder(database) / f"{label}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.sqlite3"


def back_up(database: Path, target: Path) -> None:
    """`target` appears whole and checked or not at all, and never replaces another file."""
    if not database.is_file():
        raise StorageError("no_database", f"There is no database at {database} yet.")
    try:
        if target.exists():
            raise StorageError("backup_failed", f"{target} already exists. Choose another name.")
        target.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(dir=target.parent, suffix=".partial")
        os.close(handle)
        try:
            _copy(database, Path(name))
            Path(name).replace(target)
        finally:
            Path(name).unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise StorageError("backup_failed", f"Cannot back up to {target}: {cause}.") from None


def _copy(database: Path, target: Path) -> None:
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(target)) as copy:
        source.backup(copy)
        # Without a write-ahead log, the copy is one file that can be moved anywhere.
        copy.execute("PRAGMA journal_mode = DELETE")
        (finding,) = copy.execute("PRAGMA quick_check").fetchone()
        if finding != "ok":
            raise sqlite3.DatabaseError(f"the database is damaged ({finding})")
