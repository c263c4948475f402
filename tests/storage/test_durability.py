"""Restarts, races, outages and visitors, on each database."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from sqlalchemy import event

from tests.api import first_legal, move, new_game, refused, reload, same_learner, send
from tests.storage.helpers import row_counts
from tutor.lab.benchmarks.races import race
from tutor.lab.site import temporary_site
from tutor.store.database import db
from tutor.store.storage import DATABASE_URL
from tutor.web.api import games


def test_a_restart_resumes_at_the_same_card(client, make_app, storage):
    move(client, game := new_game(client), first_legal(game))
    assert reload(same_learner(make_app(storage), client), game) == reload(client, game)


def test_a_visitor_who_never_plays_leaves_no_row(app, client):
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and not rule.arguments:
            client.get(rule.rule, follow_redirects=True).close()
    client.post("/api/games", json={"level": "none"})
    client.post("/api/settings", json={"pace": "none"})
    assert row_counts(app) == {}


def test_of_four_moves_judged_at_once_one_is_played(app, client, monkeypatch):
    game, save, together = new_game(client), games.save_change, Barrier(4)
    monkeypatch.setattr(games, "save_change", lambda *what: (together.wait(120), save(*what))[1])

    def send_pass(at):
        return send(same_learner(app, client), game, "moves", cards=game["legal"][at : at + 3])

    with ThreadPoolExecutor(4) as pool:
        answers = sorted(pool.map(send_pass, range(4)), key=lambda answer: answer.status_code)
    assert [answer.status_code for answer in answers] == [200, 409, 409, 409]
    assert reload(client, game)["view"] == answers[0].json["view"]
    assert row_counts(app)["decisions"] == row_counts(app)["first_tries"] == 1


@pytest.mark.parametrize("storage", ["sqlite"], indirect=True)
def test_a_writer_kept_waiting_is_refused_and_the_next_gets_through(app, client, monkeypatch):
    game = new_game(client)
    monkeypatch.setattr("tutor.store.embedded.LOCK_WAIT_SECONDS", 0.05)
    with app.app_context():
        engine = db.engine
    with engine.connect() as other:
        other.exec_driver_sql("UPDATE games SET seed = seed")
        response = send(client, game, "moves", cards=first_legal(game))
    assert refused(response) == (503, "database_unavailable")
    assert reload(client, game) == game
    assert send(client, game, "moves", cards=first_legal(game)).status_code == 200


def test_play_goes_on_when_the_database_is_back(client, storage, request, tmp_path):
    game = new_game(client)
    if storage.file:
        storage.file.parent.rename(tmp_path / "away")
    else:
        request.getfixturevalue("postgres").stop()
    try:
        response = send(client, game, "moves", cards=first_legal(game))
        health = client.get("/healthz")
        pages = [client.get(path) for path in (f"/games/{game['id']}", "/account", "/settings")]
    finally:
        if storage.file:
            (tmp_path / "away").rename(storage.file.parent)
        else:
            request.getfixturevalue("postgres").start()
    assert refused(response) == refused(health) == (503, "database_unavailable")
    for page in pages:
        assert page.status_code == 503 and "The database cannot be reached" in page.text
    assert reload(client, game) == game
    assert move(client, game, first_legal(game))["phase"] == "play"


@pytest.mark.parametrize("storage", ["sqlite"], indirect=True)
def test_play_goes_on_when_the_disk_has_room_again(app, client):
    game, pages = new_game(client), [1]
    with app.app_context():
        event.listen(
            db.engine, "checkout", lambda c, *_: c.execute(f"PRAGMA max_page_count={pages[0]}")
        )
    while (response := send(client, game, "moves", cards=first_legal(game))).status_code == 200:
        game = reload(client, game)
    assert response.status_code == 503 and "disk is full" in response.json["error"]["message"]
    assert reload(client, game) == game
    pages[0] = 10**6
    assert move(client, game, first_legal(game))["phase"] == "play"


def test_two_processes_that_share_only_postgresql_serve_one_learner(postgres):
    shared = {DATABASE_URL: postgres.new_database()}
    with temporary_site(shared) as first, temporary_site(shared) as second:
        assert race(first, second, races=5, seed=1) == 5
