"""What the home page asks of someone who has come back, and what it credits them with."""

import re

from sqlalchemy import update

from tests.api import accepted, finish_lessons, hint, new_game, play_hand, reload, start_daily
from tests.training.helpers import (
    advice_in,
    answer,
    make_mistake,
    next_task,
    solve,
    words_on,
)
from tutor.course.catalogue import site_course
from tutor.store.database import db
from tutor.store.models import FirstTry


def step(client):
    (href,) = re.findall('class="button primary[^"]*" href="(.*?)"', client.get("/").text)
    return href


def make_a_habit(app, concept):
    with app.app_context():
        slip = {"concept": concept, "grade": "blunder", "loss": 5, "excused": False}
        db.session.execute(update(FirstTry).values(slip))
        db.session.commit()


def practice_round(client, services):
    game = accepted(client.get("/api" + client.post("/api/lessons/ducking/practice").json["url"]))
    return play_hand(client, game, lambda game: advice_in(services, game).best.cards)


def test_a_changed_setting_does_not_end_the_welcome(client):
    accepted(client.post("/api/settings", json={"pace": "fast"}))
    assert "Learn from the start" in words_on(client, "/")


def test_what_is_due_goes_before_an_old_game_which_goes_before_a_lesson(client, services, clock):
    game, _ = make_mistake(client, services)
    assert step(client) == f"/games/{game['id']}"
    clock.advance(days=1)
    assert step(client) == "/train/today"
    position = next_task(client)
    answer(client, position, None)
    assert step(client) == f"/games/{game['id']}"


def test_an_abandoned_game_gives_way_and_a_long_absence_gets_no_blame(client, clock):
    game = new_game(client)
    clock.advance(days=30)
    words = words_on(client, "/")
    assert step(client) == "/lessons/tricks" and f"/games/{game['id']}" in client.get("/").text
    assert "Good to see you again" in words and not re.search("miss|streak|0 days", words)


def test_a_habit_leads_to_its_lesson_then_its_puzzles_and_then_rests(app, client, services, clock):
    practice_round(client, services)
    make_a_habit(app, "smoke-out")
    assert step(client) == "/lessons/smoking-out"
    finish_lessons(client, "smoking-out")
    assert step(client) == "/train/puzzles?theme=smoke-out"
    solve(client, services, next_task(client, "puzzles", theme="smoke-out"))
    assert step(client) == "/lessons/tricks"
    clock.advance(days=4)
    assert step(client) == "/train/puzzles?theme=smoke-out"


def test_after_the_course_come_the_deal_of_the_day_and_practice(client, services, set_secret):
    finish_lessons(client, *(lesson.slug for lesson in site_course().sequence))
    assert step(client) == "/daily"
    play_hand(client, start_daily(client), lambda game: advice_in(services, game).best.cards)
    assert step(client) == "/train/today"
    assert re.search("Well done. You (got all|shot the moon)", words_on(client, "/"))


def test_a_move_made_on_a_hint_is_not_praised(client):
    play_hand(client, new_game(client), lambda game: hint(client, game)["options"][0]["cards"])
    assert "Well done" not in words_on(client, "/")


def test_the_move_that_is_praised_was_sound_beside_a_mistake(client, services):
    game, _ = make_mistake(client, services)
    game = play_hand(client, reload(client, game), lambda at: advice_in(services, at).best.cards)
    turn = int(re.search(f"{game['review_url']}#turn-(\\d+)", client.get("/").text)[1])
    made = accepted(client.get(f"/api{game['review_url']}/review"))["decisions"][turn - 1]
    assert made["verdict"]["grade"] in ("best", "good")
    assert {"mistake", "blunder"} & {option["grade"] for option in made["options"]}


def test_the_week_counts_seven_days(client, services, clock):
    for days_later in (2, 4, 0):
        solve(client, services, next_task(client, "puzzles"))
        clock.advance(days=days_later)
    assert "You practised on 3 days: 3 puzzles." in words_on(client, "/")
    assert "You solved 1 puzzle, at the first try." in words_on(client, "/")
    clock.advance(days=1)
    assert "You practised on 2 days: 2 puzzles." in words_on(client, "/")


def test_a_player_who_began_at_the_expert_unit_is_never_sent_to_lesson_one(client):
    first, *rest, test = [each.slug for each in site_course().in_unit("like-an-expert")]
    finish_lessons(client, first)
    assert step(client) == "/lessons/tricks"
    finish_lessons(client, *rest)
    assert step(client) == f"/tests/{test}"
    assert "New to Hearts?" not in words_on(client, "/daily")
    finish_lessons(client, test)
    assert step(client) == "/placement"
    assert not client.get("/lessons/next").location.endswith("/tricks")
