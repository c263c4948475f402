from statistics import fmean

import pytest
from sqlalchemy import func, select

from tests.api import refused
from tests.training.helpers import (
    answer,
    make_mistake,
    next_task,
    puzzle_in,
    send_answer,
    solve,
    words_on,
)
from tutor.course.puzzles import MOON_TRY, shipped_puzzles
from tutor.store.database import db
from tutor.store.models import Learner
from tutor.study import tasks
from tutor.study.attempts import FIRST_RATING, rating_after


def test_elo_pays_more_for_a_harder_puzzle_and_settles():
    assert rating_after(1000, 1000, True, 0) == 1060
    assert rating_after(1000, 1000, False, 100) == 988
    assert rating_after(1000, 1400, True, 100) == pytest.approx(1000 + 24 * 10 / 11)


def test_the_rating_picks_the_next_puzzle(new_client, services):
    strong, weak, met = new_client(), new_client(), {True: [], False: []}
    for _ in range(10):
        solve(strong, services, harder := next_task(strong, "puzzles"))
        answer(weak, easier := next_task(weak, "puzzles"), None)
        met[True].append(harder["difficulty"])
        met[False].append(easier["difficulty"])
    assert fmean(met[False][-3:]) < met[True][0] < fmean(met[True][-3:]) - 150


def test_only_the_first_try_is_rated(client, services):
    position = next_task(client, "puzzles")
    shown = answer(client, position, None)
    assert not shown["solved"] and shown["rating_change"] < 0
    again = answer(client, position, shown["verdict"]["cards"])
    assert (again["solved"], again["rating"], again["rating_change"]) == (True, shown["rating"], 0)


def test_a_puzzle_solved_after_a_hint_earns_nothing(client, services):
    outcome = solve(client, services, next_task(client, "puzzles"), helped=True)
    assert (outcome["solved"], outcome["rating"]) == (True, FIRST_RATING)


def test_any_sound_move_passes(client, services):
    puzzle = next(p for p in shipped_puzzles().values() if len(p.answers) > 2)
    position = {"task": {"kind": "puzzle", "id": puzzle.id, "for_drill": False}}
    options = services.analyst.assess(puzzle.view).options
    assert sum(option.is_sound for option in options) > 1
    for option in options:
        assert answer(client, position, option.cards)["solved"] == option.is_sound


def test_a_theme_is_worked_through_before_any_puzzle_repeats(client):
    concepts = [puzzle.concept for puzzle in shipped_puzzles().values()]
    theme, seen = min(sorted(set(concepts)), key=concepts.count), []
    for _ in range(concepts.count(theme) + 2):
        position = next_task(client, "puzzles", theme=theme)
        assert puzzle_in(position).concept == theme
        answer(client, position, None)
        seen.append(position["task"]["id"])
    assert len(set(seen)) == concepts.count(theme)
    assert seen[-2:] == seen[:2]


def test_todays_practice_is_what_is_due_and_then_the_weakest_idea(client, services, clock):
    make_mistake(client, services)
    for _ in range(4):
        answer(client, next_task(client, "puzzles", theme="smoke-out"), None)
    clock.advance(days=1)
    first = next_task(client)
    assert first["task"]["kind"] == "mistake"
    answer(client, first, None)
    assert puzzle_in(next_task(client)).concept == "smoke-out"


def test_a_beginner_is_sent_to_the_moon_only_on_request(client):
    answer(client, next_task(client, "puzzles", theme=MOON_TRY), None)
    assert puzzle_in(next_task(client)).concept != MOON_TRY
    assert "weakest idea" not in words_on(client, "/train")
    client.post("/api/settings", json={"moon_advice": True})
    assert puzzle_in(next_task(client)).concept == MOON_TRY


def test_attempts_outlive_their_puzzles(client, services, monkeypatch):
    position = next_task(client, "puzzles")
    outcome = solve(client, services, position)
    monkeypatch.delitem(shipped_puzzles(), position["task"]["id"])
    assert f"Your rating: {outcome['rating']}" in words_on(client, "/train")
    assert f"{outcome['idea']['name']} 1 of 1" in words_on(client, "/progress")
    assert refused(send_answer(client, position, None)) == (404, "unknown_task")


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"id": 7}, (400, "bad_request")),
        ({"id": "\ud800\0"}, (404, "unknown_task")),
        ({"kind": "riddle"}, (404, "unknown_task")),
        ({"helped": "no"}, (400, "bad_request")),
        ({"cards": "2C"}, (400, "bad_request")),
        ({"cards": ["1X"]}, (400, "unknown_card")),
        ({"cards": []}, (422, "play_one_card")),
    ],
)
def test_a_bad_answer_is_refused_and_stores_nothing(app, client, change, refusal):
    body = next_task(client, "puzzles", theme="duck")["task"] | {"cards": None, "helped": False}
    assert refused(client.post("/api/train/answers", json=body | change)) == refusal
    with app.app_context():
        assert db.session.scalar(select(func.count(Learner.id))) == 0


def test_an_unknown_theme_is_named_as_text(client):
    response = client.get("/train/puzzles?theme=<b>x")
    assert response.status_code == 404
    assert "&lt;b&gt;x" in response.text


def test_an_expert_lesson_is_a_theme(client):
    assert puzzle_in(next_task(client, "puzzles", theme="throwing-in")).lesson == "throwing-in"
    assert "Stripping the exits" in words_on(client, "/train")
    assert "Stripping the exits" in words_on(client, "/train/puzzles?theme=throwing-in")


@pytest.mark.parametrize("plays_jack", [False, True])
def test_the_jack_comes_unasked_only_to_a_learner_who_plays_him(client, monkeypatch, plays_jack):
    jacks = {id: p for id, p in shipped_puzzles().items() if p.view.rules.jack_of_diamonds}
    monkeypatch.setattr(tasks, "shipped_puzzles", lambda: jacks)
    client.post("/api/settings", json={"rules": {"jack_of_diamonds": plays_jack}})
    with client.application.app_context():
        assert bool(tasks.puzzle_task(db.session.scalar(select(Learner)), None)) == plays_jack
    assert "takes 10 points off" in next_task(client, "puzzles", theme="win-the-jack")["text"]
