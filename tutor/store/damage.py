"""Noticing that the embedded database is damaged, and saying what to do."""

import logging
import sqlite3
from pathlib import Path
from weakref import WeakSet

from sqlalchemy import Connection, Engine, event
from sqlalchemy.engine import ExceptionContext

from tutor.errors import StorageError
from tutor.store.backups import backup_folder

_damaged: WeakSet[Engine] = WeakSet()

log = logging.getLogger(__name__)


class Damaged(StorageError):
    def __init__(self) -> None:
        super().__init__(
            "database_damaged",
            "The site's database is damaged. Whoever runs the site should stop it, and restore a "
            "backup from the folder “backups” beside the database.",
        )


def is_damage(error: BaseException | None) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def damage_error(file: Path, cause: object) -> StorageError:
    """For whoever runs the site, since it names paths."""
    backups = sorted(backup_folder(file).glob("*.sqlite3"), key=lambda path: path.stat().st_mtime)
    remedy = (
        f"The newest backup is {backups[-1]}"
        if backups
        else f"There is no backup in {backup_folder(file)}, so use one that you keep elsewhere"
    )
    return StorageError(
        "database_damaged",
        f"The database {file} is damaged ({cause}). {remedy}. With the site stopped, move "
        f"{file.name} and any -wal and -shm files away, and copy a backup in its place. "
        "Without one, the site starts empty.",
    )


def check_not_emptied(file: Path) -> None:
    """SQLite would take an empty file for a new database."""
    if file.is_file() and not file.stat().st_size and any(backup_folder(file).glob("*.sqlite3")):
        raise damage_error(file, "the file is empty")


def check_whole(connection: Connection, file: Path) -> None:
    finding = str(connection.exec_driver_sql("PRAGMA quick_check(1)").scalar())
    if finding != "ok":
        raise damage_error(file, finding.splitlines()[-1])


def watch_for_damage(engine: Engine, file: Path) -> None:
    """While the site runs. A request that meets damage raises Damaged, and the log says more."""

    @event.listens_for(engine, "handle_error")
    def note(context: ExceptionContext) -> None:
        cause = context.original_exception
        if is_damage(cause) or str(cause).startswith("no such table"):
            if engine not in _damaged:
                log.error("%s", damage_error(file, cause))
            _damaged.add(engine)
            raise Damaged from cause


def check_none_seen(engine: Engine) -> None:
    """Damage counts until a restart, since other requests may miss the damaged part."""
    if engine in _damaged:
        raise Damaged
