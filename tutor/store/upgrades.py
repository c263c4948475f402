"""Brings a database up to this release's schema, or refuses it untouched."""

import logging
import sqlite3
import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, inspect, select
from sqlalchemy.exc import DBAPIError, OperationalError

from tutor.errors import StorageError
from tutor.store.backups import back_up, backup_name
from tutor.store.damage import check_not_emptied, check_whole, damage_error, is_damage
from tutor.store.storage import LOCK_WAIT_SECONDS, Storage

MIGRATIONS = Path(__file__).parent / "migrations"
UPGRADE_LOCK = int.from_bytes(b"hearts")

log = logging.getLogger(__name__)


def alembic_config(migrations: Path = MIGRATIONS) -> Config:
    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    return config


def upgrade(storage: Storage, migrations: Path = MIGRATIONS) -> None:
    """All or nothing, and safe when several processes start at once. Raises StorageError."""
    if storage.file:
        check_not_emptied(storage.file)
    storage.make_folder()
    config = alembic_config(migrations)
    try:
        with storage.plain_engine().connect() as connection:
            if storage.file:
                check_whole(connection, storage.file)
            _lock(connection)
            _migrate(storage, connection, config)
            connection.commit()
            if storage.file:
                _use_write_ahead_log(connection)
    except DBAPIError as error:
        cause = str(error.orig).splitlines()[0]
        if storage.file and is_damage(error.orig):
            raise damage_error(storage.file, cause) from None
        raise StorageError("bad_database", f"Cannot use the database {storage}: {cause}") from None


def _lock(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(UPGRADE_LOCK)))


def _migrate(storage: Storage, connection: Connection, config: Config) -> None:
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_revision()
    if current == known[0]:
        return
    if current and current not in known:
        raise StorageError(
            "newer_database",
            f"The database {storage} is from a newer release of Hearts Tutor, "
            "and was left untouched. Upgrade Hearts Tutor to use it.",
        )
    if storage.file and inspect(connection).get_table_names():
        copy = backup_name(storage.file, f"before-upgrade-from-{current}")
        back_up(storage.file, copy)
        log.warning("Upgrading the database. The old one is kept as %s", copy)
    elif current:
        _copy_tables(connection, f"before_upgrade_from_{current}")
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def _copy_tables(connection: Connection, schema_name: str) -> None:
    """PostgreSQL's backup is a schema of copies, which needs no client program or local disk."""
    quote = connection.dialect.identifier_preparer.quote
    schema = quote(schema_name)
    tables = inspect(connection).get_table_names()
    connection.exec_driver_sql(f"DROP SCHEMA IF EXISTS {schema} CASCADE")
    connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
    for table in map(quote, tables):
        connection.exec_driver_sql(f"CREATE TABLE {schema}.{table} AS TABLE {table}")
    log.warning("Upgrading the database. The old tables are kept in the schema %s", schema_name)


def _use_write_ahead_log(connection: Connection) -> None:
    """SQLite does not wait for a lock here as it does elsewhere, so this does."""
    give_up_at = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError as error:
            busy = getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            if not busy or time.monotonic() > give_up_at:
                raise
            time.sleep(0.05)
