"""Whatever was begun can be found again, and is as it was left."""

import re

import pytest

from tests.api import (
    accepted,
    first_legal,
    is_gross,
    move,
    new_game,
    play_hand,
    play_until,
    reload,
    worst,
)
from tests.storage.helpers import sign_in, sign_up
from tutor.course.catalogue import site_course

TEST = "/api/tests/first-hand"


def listed(client, page="/unfinished"):
    return re.findall(r'<li>\s*<a class="tile" href="(.*?)"', client.get(page).text)


def answer_today(client, offset=0):
    position = accepted(client.get("/api/train/today"))
    body = position["task"] | {"cards": None, "helped": False, "daily_utc_offset": offset}
    for _ in range(2):
        accepted(client.post("/api/train/answers", json=body))


def test_everything_begun_is_listed_the_last_left_first(client):
    assert listed(client) == [] and "Nothing is waiting" in client.get("/unfinished").text
    first = play_hand(client, new_game(client))
    replay = client.post(f"/api/games/{first['id']}/hands/1/replay", json={"turn": 5}).json
    practice = client.post("/api/lessons/ducking/practice").json
    client.post("/api/lessons/tricks/exercises/win-one", json={"cards": ["3D"]})
    answer_today(client)
    second = new_game(client)
    expected = [f"/games/{second['id']}", "/train/today", "/lessons/tricks", practice["url"]]
    expected += [replay["url"], f"/games/{first['id']}"]
    assert listed(client) == expected
    assert listed(client, "/") == expected[1:3] and expected[0] in client.get("/").text
    for page in ("/play", "/games"):
        assert listed(client, page) == expected[:3] and "See all 6" in client.get(page).text
    assert f'href="{practice["url"]}"' in client.get("/lessons/ducking").text
    play_hand(client, client.get("/api" + practice["url"]).json)
    assert (
        practice["url"] not in listed(client)
        and practice["url"] not in client.get("/lessons/ducking").text
    )


def test_a_long_list_has_pages_and_signing_in_hides_no_game(client, new_client, monkeypatch):
    monkeypatch.setattr("tutor.people.accounts.HASH_METHOD", "scrypt:256:8:1")
    early = new_game(phone := new_client())
    later = [new_game(client) for _ in range(21)]
    sign_up(client)
    sign_in(phone)
    pages = listed(phone) + listed(phone, "/unfinished?page=2")
    assert pages == [f"/games/{game['id']}" for game in [*later[::-1], early]]


def test_todays_practice_resumes_and_is_then_done_until_the_learners_midnight(client, clock):
    for _ in range(5):
        answer_today(client)
    clock.advance(days=3)
    assert client.get("/api/train/today").json["done"] == [False] * 5
    assert "You have done 5 of 8" in client.get("/train").text
    for _ in range(3):
        answer_today(client, offset=9 * 60)
    clock.advance(hours=2)
    assert client.get("/api/train/today").json == {"task": None, "done": [False] * 8}
    assert "Done for today" in client.get("/train").text and listed(client) == []
    clock.advance(hours=1)
    assert client.get("/api/train/today").json["done"] == []
    answer_today(client)
    assert client.get("/api/train/today").json["done"] == [False]


def test_a_stop_waits_through_a_reload_and_is_not_spent_twice(client, services):
    game = play_until(client, lambda game: is_gross(worst(services, game)))
    slip = worst(services, game).cards
    stopped = move(client, game, slip, guard="guided")
    assert reload(client, game)["stop"] == stopped["verdict"] and game["stop"] is None
    for _ in range(4):
        again = move(client, game, slip, guard="guided")
        assert again["held"] and again["stops_left"] == game["stops_left"] - 1
    assert move(client, game, first_legal(game))["stop"] is reload(client, game)["stop"] is None


def answer_test(client, right):
    for name, exercise in site_course().tests["first-hand"].exercises.items():
        if exercise.kind == "question":
            body = {"answer": exercise.answer if right else next(iter(exercise.wrong))}
        else:
            body = {"cards": exercise.accept[0] if right else next(iter(exercise.wrong))}
        yield accepted(client.post(f"{TEST}/exercises/{name}", json=body))


def test_a_test_answers_with_what_counted_and_is_ticked_only_when_passed(client):
    def tile():
        return re.search(
            r'<a class="([^"]*)" href="/tests/first-hand".*?</a>', client.get("/lessons").text, re.S
        )

    assert {reply["outcome"] for reply in answer_test(client, right=False)} == {"wrong"}
    for reply in answer_test(client, right=True):
        assert reply["outcome"] == "wrong" and "only the first answer counts" in reply["text"]
    assert client.get(TEST).json["right"] == 0
    assert "Not passed: 0 of" in tile()[0] and "✓" not in tile()[0] and "done" not in tile()[1]
    client.post(f"{TEST}/restart")
    assert {reply["outcome"] for reply in answer_test(client, right=True)} == {"right"}
    assert "Passed: " in tile()[0] and "✓" in tile()[0]


@pytest.mark.parametrize("way", ["today", "puzzles", "counting"])
def test_a_task_stays_the_same_until_it_is_answered(client, way):
    seen = []
    for _ in range(3):
        task = accepted(client.get(f"/api/train/{way}"))
        assert accepted(client.get(f"/api/train/{way}")) == task and task not in seen
        seen.append(task)
        if way == "counting":
            body = {"id": task["id"], "answer": task["choices"][0]["answer"]}
            accepted(client.post("/api/train/counting", json=body))
        else:
            body = task["task"] | {"cards": None, "helped": False, "daily_utc_offset": 0}
            assert len(accepted(client.post("/api/train/answers", json=body))["done"]) == len(seen)
