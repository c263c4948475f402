"""`hearts-tutor backup`: copies the embedded database, even while the site runs."""

import argparse
import os
from pathlib import Path

from tutor.cli import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser("backup", help="copy the database, even while the site runs")
    parser.add_argument(
        "target",
        nargs="?",
        metavar="PATH",
        help="a new file, or a folder (default: backups/ in the data folder)",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tutor.errors import StorageError
    from tutor.store.backups import back_up, backup_name
    from tutor.store.storage import Storage

    database = Storage.from_environment().file
    if database is None:
        raise StorageError("not_embedded", "The database is PostgreSQL: back it up with pg_dump.")
    target = Path(args.target or backup_name(database))
    if target.is_dir() or (args.target or "").endswith(("/", os.sep)):
        target /= backup_name(database).name
    back_up(database, target)
    print(target)
