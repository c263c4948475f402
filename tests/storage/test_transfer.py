"""Export and import."""

import errno
import gzip
import random
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from pathlib import Path

import pytest

from tests.api import (
    accepted,
    first_legal,
    move,
    new_game,
    play_hand,
    reload,
    review,
    same_learner,
    send,
)
from tests.storage.helpers import as_newest, export, file_of, lines_of, load, row_counts
from tests.waiting import wait_for
from tutor.people.transfer import reading
from tutor.people.transfer.rows import SCHEMAS, VERSION, newest
from tutor.store.database import db
from tutor.store.storage import Storage
from tutor.web.pages import account

SAMPLES = {
    version: (Path(__file__).parent / "samples" / f"progress-{version}.jsonl.gz").read_bytes()
    for version in SCHEMAS
}
SAMPLE = SAMPLES[VERSION]
ODD_VALUES = [None, True, -1, 0, 7, 2**70, 1e300, float("nan"), "", "QS", "\0", "\ud800", [], {}]
on_sqlite = pytest.mark.parametrize("storage", ["sqlite"], indirect=True)


def changed(table, **values):
    lines = lines_of(SAMPLE)
    next(line for line in lines if line.get("table") == table).update(values)
    return file_of(lines)


@pytest.mark.parametrize("version", SCHEMAS)
def test_a_file_of_every_version_comes_back_whole_and_twice_does_no_harm(app, client, version):
    assert load(client, SAMPLES[version]).status_code == 303
    counts = row_counts(app)
    assert load(client, gzip.decompress(SAMPLES[version])).status_code == 303
    assert lines_of(export(client)) == as_newest(lines_of(SAMPLES[version]))
    assert row_counts(app) == counts


def test_a_game_goes_on_after_a_cleared_cookie(client, new_client):
    game, fresh = play_hand(client, new_game(client)), new_client()
    load(fresh, export(client))
    copy = accepted(fresh.get("/api/games/" + fresh.get("/games").text.split("/games/")[1][:16]))
    assert review(fresh, copy) == review(client, game) and copy["scores"] == game["scores"]
    assert accepted(send(fresh, copy, "next"))["hand_number"] == 2
    assert reload(client, game)["hand_number"] == 1


@on_sqlite
def test_an_older_file_never_sets_a_game_back_and_a_newer_one_moves_it_on(client, new_client):
    game, other = new_game(client), new_client()
    older = export(client)
    move(client, game, first_legal(game))
    newer = export(client)
    for file in (older, newer, older):
        load(other, file)
    assert lines_of(export(other)) == lines_of(newer)


def test_a_game_played_on_in_two_places_is_kept_both_ways(app, client, make_app, tmp_path):
    elsewhere = make_app(Storage.in_folder(tmp_path / "elsewhere")).test_client()
    game = play_hand(client, new_game(client))
    load(elsewhere, export(client))
    for place in (client, elsewhere):
        play_hand(place, accepted(send(place, game, "next")))
    for _ in range(2):
        load(client, export(elsewhere))
    counts = row_counts(app)
    assert (counts["games"], counts["hands"], counts["first_tries"]) == (2, 4, 3 * 14)


@on_sqlite
def test_a_bad_file_is_refused_whole_with_its_cause(app, client):
    lines = lines_of(SAMPLE)
    for file, cause in [
        (b"", "not a progress file"),
        (b"\x89PNG\r\n", "not a progress file"),
        (SAMPLE[:-20], "cut short"),
        (SAMPLE[:-6] + b"\0" * 6, "damaged"),
        (file_of(lines[:-1]), "cut short"),
        (file_of(lines[:1] + lines[2:]), "added or lost"),
        (changed(None, version=VERSION + 1), "newer release"),
        (changed(None, settings={"pace": "warp"}), "line 1"),
        (changed("games", level="wizard"), "wizard"),
        (changed("hands", plays="S2C S2C"), "damaged at line"),
        (changed("hands", scores=[1]), "scores"),
        (changed("drills", stability=0), "drill"),
    ]:
        response = load(client, file)
        assert response.status_code == 400 and cause in response.text, cause
    assert row_counts(app) == {}


@on_sqlite
def test_an_oversized_file_is_refused(app, client, monkeypatch):
    monkeypatch.setattr("tutor.web.pages.account.FILE_LIMIT", reading.MEGABYTE)
    monkeypatch.setattr(reading, "UNPACKED_LIMIT", reading.MEGABYTE)
    upload = {
        "data": b" " * 2 * reading.MEGABYTE,
        "content_type": "multipart/form-data; boundary=x",
    }
    assert "The limit is 1 MB" in client.post("/account/import", **upload).text
    assert "unpacks to more than 1 MB" in load(client, gzip.compress(b" " * 2_000_000)).text
    assert row_counts(app) == {}


def spoil(value, rng):
    """Replaces one value somewhere inside."""
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if value[key] and isinstance(value[key], dict | list) and rng.random() < 0.8:
        spoil(value[key], rng)
    else:
        value[key] = rng.choice(ODD_VALUES)


def test_a_file_with_one_odd_value_is_refused_or_works_on_every_page(new_client):
    for seed in range(15):
        lines, client = lines_of(SAMPLE), new_client()
        spoil(lines, random.Random(seed))
        status = load(client, file_of(lines)).status_code
        assert status in (303, 400), seed
        if status == 303:
            for page in ("/", "/progress", "/train", "/lessons", "/games"):
                assert client.get(page).status_code == 200, (seed, page)
            for path in set(re.findall('href="(/games/[^"]+)"', client.get("/games").text)):
                assert client.get(path).status_code < 500, (seed, path)


@on_sqlite
def test_an_export_that_finds_the_disk_full_says_so(client, monkeypatch):
    def no_room():
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("tempfile.TemporaryFile", no_room)
    response = client.get("/account/export")
    assert response.status_code == 503 and "disk is full" in response.text


def test_every_stored_column_is_in_the_newest_version_or_can_be_worked_out_again():
    """A new column fails here until a new version of the file carries it."""
    waiting_stop = {"stopped", "is_stop_answered"}
    derived = {
        "games": {"hand_number", "won", "finished_at"},
        "hands": {"points", "score", "shooter", "loss", "for_score", "choices"} | waiting_stop,
        "classes": {"code"},
        "class_members": {"nickname_key"},
    }
    parts = {"decisions": newest.DecisionPart, "first_tries": newest.FirstTryPart}
    parts["set_tasks"] = newest.TaskPart
    not_plain = {"hands": parts.keys(), "classes": {"id", "tasks"}, "set_tasks": {"id"}}
    of_this_site = {"learners", "accounts", "failed_guesses", "site_secrets", "signed_out_devices"}
    assert db.metadata.tables.keys() == {*newest.LINES, *parts, *of_this_site}
    for table, shape in (newest.LINES | parts).items():
        columns = db.metadata.tables[table].columns
        own = {column.name for column in columns if not (column.primary_key or column.foreign_keys)}
        written = {field.name for field in fields(shape)} - not_plain.get(table, set())
        assert own - derived.get(table, set()) == written


@on_sqlite
def test_exports_past_the_bound_are_refused_and_others_are_still_served(
    app, client, new_client, monkeypatch
):
    go_on, other = threading.Event(), new_client()
    new_game(client), new_game(other)
    monkeypatch.setattr(account, "export_progress", lambda *_: go_on.wait(120))

    def download(learner):
        with same_learner(app, learner).get("/account/export") as response:
            return response.status_code

    with ThreadPoolExecutor(11) as pool:
        asked = [pool.submit(download, client) for _ in range(10)]
        wait_for(lambda: sum(each.done() for each in asked) == 8)
        waiting = pool.submit(download, other)
        assert new_game(client)["phase"] == "pass"
        go_on.set()
    assert sorted(each.result() for each in asked) == [200] * 2 + [503] * 8
    assert waiting.result() == download(client) == 200
