"""`serve` and `backup`."""

import re
import shutil
import signal
import socket
import subprocess
from pathlib import Path

import pytest

from tests.api import first_legal, move, new_game, reload
from tutor.cli import main
from tutor.errors import BadInput
from tutor.lab.site import Site
from tutor.lab.site_client import SiteClient
from tutor.store.storage import DATABASE_FILE, Storage
from tutor.web.hosting import Hosting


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


def test_a_password_with_a_bare_at_sign_is_refused_unshown(complaint, monkeypatch, tmp_path):
    monkeypatch.setenv("HEARTS_TUTOR_DATABASE_URL", f"postgres://a:hun@ter2@/b?host={tmp_path}")
    line = complaint("--port", "0", "--no-browser")
    assert "%40" in line and "ter2" not in line


@pytest.mark.parametrize("url", ["example.org", "https://a.org:x", "https://a b", "http://a/b"])
def test_a_bad_public_url_is_refused(url, monkeypatch):
    monkeypatch.setenv("HEARTS_TUTOR_PUBLIC_URL", url)
    with pytest.raises(BadInput, match="must be an address"):
        Hosting.from_environment()
    monkeypatch.setenv("HEARTS_TUTOR_PUBLIC_URL", "https://[::1]:8443/ ")
    assert Hosting.from_environment().public_url == "https://[::1]:8443/"


def test_a_backup_goes_into_a_folder_that_is_not_there_yet(app, tmp_path):
    assert main(["backup", f"{tmp_path}/new/"]) == 0
    assert len(list((tmp_path / "new").glob("*.sqlite3"))) == 1


def test_the_documented_restore_works_time_after_time_and_keeps_what_it_replaces(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text()
    script = re.search("in the data folder:\\s+```sh(.*?)```", manual, re.DOTALL)[1]
    (tmp_path / "backups").mkdir()
    (tmp_path / "backups" / "NAME.sqlite3").write_text("backup")
    for endings in (["", "-wal"], ["", "-wal"], []):
        for ending in endings:
            (tmp_path / (DATABASE_FILE + ending)).write_text("live")
        subprocess.run(["sh", "-c", script], cwd=tmp_path, check=True)
        (restored,) = tmp_path.glob(DATABASE_FILE + "*")
        assert restored.read_text() == "backup"
        restored.unlink()
    assert [file.read_text() for file in tmp_path.glob("replaced-*/*")] == ["live"] * 4


def test_ctrl_c_leaves_the_database_in_one_file(storage, request):
    # A shell's background job ignores Ctrl+C, and the site would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    with Site(storage.file.parent) as site:
        with SiteClient(site.port) as client:
            client.post("/api/games", {}).accepted()
        site.process.send_signal(signal.SIGINT)
        assert site.process.wait(120) == 0
    assert list(storage.file.parent.iterdir()) == [storage.file]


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
