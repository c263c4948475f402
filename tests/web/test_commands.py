"""`serve` and `backup`."""

import shutil
import socket

import pytest

from tests.api import first_legal, move, new_game, reload
from tutor.cli import main
from tutor.learners.storage import Storage


@pytest.fixture(autouse=True)
def data_folder(monkeypatch, storage):
    monkeypatch.setenv("HEARTS_TUTOR_DATA", str(storage.file.parent))
    for name in ("HEARTS_TUTOR_DATABASE_URL", "HEARTS_TUTOR_PUBLIC_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def complaint(capsys):
    def run(*words):
        assert main(words) == 1
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


def test_a_busy_port_gets_one_clear_line(complaint):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Port {port} is already in use" in complaint("--port", port, "--no-browser")


def test_an_unwritable_data_folder_gets_one_clear_line(complaint, storage):
    storage.file.parent.write_text("a file, not a folder")
    assert "Cannot write to the data folder" in complaint("--port", "0", "--no-browser")


def test_a_damaged_database_gets_one_clear_line_and_is_left_alone(complaint, storage):
    storage.file.parent.mkdir()
    storage.file.write_text("not a database " * 100)
    assert "file is not a database" in complaint("--port", "0", "--no-browser")
    assert storage.file.read_text() == "not a database " * 100


def test_an_absent_database_is_named_without_its_password(complaint, monkeypatch, tmp_path):
    url = f"postgres://tutor:hunter2@/hearts?host={tmp_path}&password=hunter2"
    monkeypatch.setenv("HEARTS_TUTOR_DATABASE_URL", url)
    line = complaint("--port", "0", "--no-browser")
    assert "Cannot use the database" in line and "hunter2" not in line


def test_a_backup_taken_during_play_restores_the_game_and_the_cookie(
    client, make_app, tmp_path, complaint
):
    move(client, game := new_game(client), first_legal(game))
    copy, restored = tmp_path / "copy.sqlite3", Storage.in_folder(tmp_path / "restored")
    assert main(["backup", str(copy)]) == 0
    assert "already exists" in complaint("backup", str(copy))
    restored.make_folder()
    shutil.copy(copy, restored.file)
    visitor = make_app(restored).test_client()
    visitor.set_cookie("hearts_tutor", client.get_cookie("hearts_tutor").value)
    assert reload(visitor, game) == reload(client, game)


def test_there_is_nothing_to_back_up_before_the_first_run(complaint):
    assert "There is no database" in complaint("backup")
