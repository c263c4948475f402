"""The embedded database when it is damaged, and what stays in its files."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from tests.api import new_game, play_hand, refused
from tests.storage.helpers import PASSWORD, sign_in, sign_up, submit
from tutor.errors import StorageError
from tutor.store.backups import back_up, backup_name
from tutor.store.database import db
from tutor.store.storage import Storage

on_sqlite = pytest.mark.parametrize("storage", ["sqlite"], indirect=True)


def close_connections(app):
    with app.app_context():
        db.engine.dispose()


def zero_a_page(file):
    with closing(sqlite3.connect(file)) as connection:
        query = (
            "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'hands'"
        )
        page, size = connection.execute(query).fetchone()
    with file.open("r+b") as stored:
        stored.seek((page - 1) * size)
        stored.write(bytes(size))


def zero_the_header(file):
    file.write_bytes(bytes(100) + file.read_bytes()[100:])


def empty(file):
    file.write_bytes(b"")


def cut_in_half(file):
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])


@on_sqlite
@pytest.mark.parametrize("damage", [zero_a_page, zero_the_header, empty, cut_in_half])
def test_damage_is_named_while_running_and_at_the_next_start(
    app, client, make_app, storage, damage, caplog
):
    game = play_hand(client, new_game(client))
    back_up(storage.file, backup := backup_name(storage.file))
    close_connections(app)
    damage(storage.file)
    response = client.get(f"/api/games/{game['id']}")
    assert refused(response) == refused(client.get("/healthz")) == (503, "database_damaged")
    page = client.get(f"/games/{game['id']}")
    assert page.status_code == 503 and "restore a backup" in page.text
    assert str(backup) in caplog.text and str(backup) not in page.text
    close_connections(app)
    with pytest.raises(StorageError, match="is damaged") as refusal:
        make_app(storage)
    assert str(backup) in refusal.value.message


@on_sqlite
def test_a_deleted_name_is_in_none_of_the_databases_files(client, new_client, storage):
    new_game(new_client())
    sign_up(client, "Unmistakable")
    files = list(storage.file.parent.iterdir())
    assert any(b"Unmistakable" in file.read_bytes() for file in files)
    submit(client, "delete", sure="on", password=PASSWORD)
    assert not any(b"Unmistakable" in file.read_bytes() for file in files)


def test_postgresql_made_under_the_c_locale_keeps_any_text(postgres_storage, make_app):
    with postgres_storage.plain_engine().connect() as connection:
        connection.execution_options(isolation_level="AUTOCOMMIT").execute(
            text("CREATE DATABASE bytes TEMPLATE template0 ENCODING 'SQL_ASCII' LOCALE 'C'")
        )
    app, name = make_app(Storage(postgres_storage.url.set(database="bytes"))), "♥" * 40
    client, phone = app.test_client(), app.test_client()
    game = play_hand(client, new_game(client))
    sign_up(client, name)
    sign_in(phone, name)
    assert name in phone.get(game["review_url"]).text
