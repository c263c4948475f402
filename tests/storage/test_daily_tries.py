"""The deal of the day through export, import, merging and deletion."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.api import first_legal, last_legal, move, play_hand, same_learner, start_daily
from tests.storage.helpers import (
    export,
    file_of,
    lines_of,
    load,
    row_counts,
    sign_in,
    sign_up,
    submit,
)
from tests.training.helpers import words_on
from tutor.web.pages import daily

pytestmark = pytest.mark.usefixtures("set_secret")


def rounds_in(client):
    return [line["plays"] for line in lines_of(export(client)) if line.get("table") == "hands"]


def test_it_is_exported_only_once_finished_and_a_copy_is_no_other_learner(app, client, new_client):
    game = start_daily(client)
    game = move(client, game, first_legal(game))
    assert lines_of(export(client))[1:] == [{"table": "end", "rows": 0}]
    play_hand(client, game)
    file, copy, other = export(client), new_client(), new_client()
    assert load(copy, file).status_code == load(copy, file).status_code == 303
    assert lines_of(export(copy)) == lines_of(file) and copy.post("/daily").location == "/daily"
    play_hand(other, start_daily(other))
    assert all(" of 2 so far" in words_on(each, "/daily") for each in (client, copy, other))
    for each in (client, copy):
        submit(each, "delete", sure="on")
    assert "so far" not in words_on(other, "/daily") and row_counts(app)["games"] == 1

    header, *lines = lines_of(file)
    for fault in ({"tag": {}}, {"tag": {"day": "2030-02-30"}}, {"rules": {"target": 50}}):
        changed = [line | fault if line["table"] == "games" else line for line in lines]
        assert load(new_client(), file_of([header, *changed])).status_code == 400


def test_of_two_tries_the_first_finished_stays_whichever_way_they_meet(app, new_client):
    first, second, begun = new_client(), new_client(), new_client()
    start_daily(begun)
    play_hand(first, start_daily(first))
    play_hand(second, start_daily(second), last_legal)
    kept, later_file = rounds_in(first), export(second)
    assert kept != rounds_in(second)
    load(first, later_file)
    assert rounds_in(first) == kept
    sign_up(second)
    for device in (first, begun):
        sign_in(device)
        assert rounds_in(second) == kept
    assert row_counts(app)["games"] == 1


def test_two_starts_at_once_make_one_game(app, client, monkeypatch):
    client.post("/api/settings", json={})
    save, together = daily.save_start, Barrier(2)
    monkeypatch.setattr(daily, "save_start", lambda *what: (together.wait(120), save(*what))[1])
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(start_daily, [same_learner(app, client) for _ in range(2)])
    assert one == other and row_counts(app)["hands"] == 1
