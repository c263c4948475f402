"""Migrations. samples/ holds a filled database of each schema version, as rows."""

import gzip
import json
import shutil
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime
from multiprocessing import get_context
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import DateTime, MetaData, inspect, text

from tests.storage.helpers import as_newest, export, lines_of, row_counts, sign_in
from tutor.errors import StorageError
from tutor.store.database import db
from tutor.store.storage import Storage
from tutor.store.upgrades import MIGRATIONS, alembic_config, upgrade

SAMPLES = Path(__file__).parent / "samples"
REVISIONS = [s.revision for s in ScriptDirectory.from_config(alembic_config()).walk_revisions()]
EXPORTS = {"0001": "1", "0002": "2", "0003": "2-teacher"}
NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = "next", "{head}"
def upgrade():
    with op.batch_alter_table("games") as games:
        games.alter_column("level", type_=sa.String(99))
    {ending}
"""


def fill(storage, revision=REVISIONS[0]):
    """Makes the database as that release left it."""
    sample = json.loads(gzip.decompress((SAMPLES / f"schema-{revision}.json.gz").read_bytes()))
    storage.make_folder()
    with storage.plain_engine().begin() as connection:
        config, tables = alembic_config(), MetaData()
        config.attributes["connection"] = connection
        command.upgrade(config, revision)
        tables.reflect(connection)
        for table in (table for table in tables.sorted_tables if table.name != "alembic_version"):
            times = [column.name for column in table.columns if isinstance(column.type, DateTime)]
            for row in sample[table.name]:
                dates = {name: datetime.fromisoformat(row[name]) for name in times if row[name]}
                connection.execute(table.insert().values(row | dates))
    return {name: len(rows) for name, rows in sample.items() if rows and name != "site_secrets"}


def ask(storage, query):
    with storage.plain_engine().connect() as connection:
        return connection.scalar(text(query))


def next_release(tmp_path, ending="pass"):
    folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    script = NEXT_MIGRATION.format(head=REVISIONS[0], ending=ending)
    (folder / "versions" / "next.py").write_text(script)
    return folder


def test_the_migrations_make_exactly_the_models(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), db.metadata) == []


@pytest.mark.parametrize("revision", REVISIONS)
def test_a_filled_database_of_every_version_keeps_everything(storage, make_app, revision):
    counts = fill(storage, revision)
    app = make_app(storage)
    assert row_counts(app) == counts
    assert sign_in(client := app.test_client()).status_code == 303
    sample = (SAMPLES / f"progress-{EXPORTS[revision]}.jsonl.gz").read_bytes()
    assert lines_of(export(client)) == as_newest(lines_of(sample))


def test_an_upgrade_backs_up_first_and_loses_no_row_by_cascade(storage, tmp_path):
    decisions = fill(storage)["decisions"]
    upgrade(storage, next_release(tmp_path))
    assert ask(storage, "SELECT version_num FROM alembic_version") == "next"
    assert ask(storage, "SELECT count(*) FROM decisions") == decisions
    copy, schema = storage, f"before_upgrade_from_{REVISIONS[0]}."
    if storage.file:
        (file,) = (storage.file.parent / "backups").iterdir()
        copy, schema = Storage.at_url(f"sqlite:///{file}"), ""
    assert ask(copy, f"SELECT version_num FROM {schema}alembic_version") == REVISIONS[0]
    assert ask(copy, f"SELECT count(*) FROM {schema}decisions") == decisions


def test_an_upgrade_that_fails_halfway_changes_nothing(storage, tmp_path):
    fill(storage)
    with pytest.raises(StorageError, match="nowhere"):
        upgrade(storage, next_release(tmp_path, 'op.drop_table("nowhere")'))
    level = next(
        c for c in inspect(storage.plain_engine()).get_columns("games") if c["name"] == "level"
    )
    assert level["type"].length == 16


def test_a_database_from_a_newer_release_is_refused_untouched(storage, tmp_path):
    upgrade(storage, next_release(tmp_path))
    before = storage.file and storage.file.read_bytes()
    with pytest.raises(StorageError, match="newer release"):
        upgrade(storage)
    assert ask(storage, "SELECT version_num FROM alembic_version") == "next"
    assert before == (storage.file and storage.file.read_bytes())


def test_processes_that_start_together_upgrade_once(storage):
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        list(pool.map(upgrade, [storage] * 2))
    assert ask(storage, "SELECT count(*) FROM alembic_version") == 1
