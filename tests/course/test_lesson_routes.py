"""Lessons over HTTP: judging, progress, tests and bad input."""

import pytest

from tutor.course.catalogue import site_course
from tutor.course.lesson import UNITS

COURSE = site_course()
WIN_ONE = "/api/lessons/tricks/exercises/win-one"
WIN_TWO = "/api/lessons/tricks/exercises/win-two"


def answer(client, lesson, exercise, right=True):
    if exercise.kind == "question":
        body = {"answer": exercise.answer if right else next(iter(exercise.wrong))}
    else:
        body = {"cards": exercise.accept[0] if right else next(iter(exercise.wrong))}
    part = "tests" if lesson.is_test else "lessons"
    return client.post(f"/api/{part}/{lesson.slug}/exercises/{exercise.name}", json=body).json


def up_next(client):
    return client.get("/lessons/next").location


def finish_tricks(client):
    lesson = COURSE.lessons["tricks"]
    for exercise in list(lesson.exercises.values())[:3]:
        answer(client, lesson, exercise)
    return client.post(WIN_TWO, json={"earlier": ["TD"], "cards": ["AD"]}).json


def test_the_rules_are_learned_without_the_advisor(client, monkeypatch):
    monkeypatch.delattr("tutor.coach.coach.evaluate")
    assert client.post(WIN_ONE, json={"cards": ["3D"]}).json["outcome"] == "wrong"
    assert client.post(WIN_TWO + "/hint", json={"step": 2}).json["text"] == "Try the 10♦."
    assert finish_tricks(client)["outcome"] == "right"


def test_progress_is_saved_for_its_own_learner(client, new_client):
    assert up_next(client) == "/lessons/tricks"
    finish_tricks(client)
    assert up_next(client) == "/lessons/following-suit"
    assert "1 of " in client.get("/lessons").text
    assert up_next(new_client()) == "/lessons/tricks"


def test_a_goal_goes_on_and_then_is_missed(client):
    first = client.post(WIN_TWO, json={"cards": ["AD"]}).json
    assert (first["outcome"], first["table"]["legal"]) == ("go-on", ["TD"])
    assert (
        client.post(WIN_TWO, json={"earlier": ["AD"], "cards": ["TD"]}).json["outcome"] == "missed"
    )


def test_hints_end_with_the_answer(client):
    hints = [client.post(WIN_ONE + "/hint", json={"step": step}).json["text"] for step in (0, 1)]
    assert "9♦" not in hints[0]
    assert hints[1] == "Play the 9♦."
    assert client.post(WIN_ONE + "/hint", json={"step": 1}).json["cards"] == ["9D"]


def test_any_sound_pass_is_accepted_and_any_other_gets_the_coachs_reason(client, services):
    lesson = COURSE.lessons["passing-high-spades"]
    exercise = lesson.steps[0].exercise
    advice = services.analyst.assess(exercise.position.view)
    url = f"/api/lessons/{lesson.slug}/exercises/{exercise.name}"
    for option in advice.options:
        if option.cards not in (*exercise.accept, *exercise.wrong):
            reply = client.post(url, json={"cards": option.cards}).json
            assert (reply["outcome"] == "right") == option.is_sound
    careless = ("4C", "4H", "8S")
    reply = client.post(url, json={"cards": careless}).json
    verdict = services.analyst.verdict(exercise.position.view, careless)
    assert (reply["outcome"], reply["text"]) == ("wrong", verdict.plain.words)
    assert reply["more"]["text"] == verdict.reason


@pytest.mark.parametrize("unit", list(UNITS)[:-1])
def test_placement_sends_a_learner_to_the_unit_of_their_miss(client, unit):
    """It asks nothing about the last two units, so the last case misses nothing."""
    test = COURSE.tests["placement"]
    for exercise in test.exercises.values():
        answer(client, test, exercise, right=COURSE.lessons[exercise.lesson].unit != unit)
    first = f"/lessons/{COURSE.in_unit(unit)[0].slug}"
    assert client.get("/api/tests/placement").json["start"]["href"] == up_next(client) == first


def test_a_test_counts_the_first_try_until_it_is_taken_again(client):
    test = COURSE.tests["first-hand"]
    exercise = test.steps[0].exercise
    answer(client, test, exercise, right=False)
    answer(client, test, exercise)
    result = client.get("/api/tests/first-hand").json
    assert (result["right"], result["answered"]) == (0, 1)
    assert [link["href"] for link in result["revisit"]] == [f"/lessons/{exercise.lesson}"]
    assert client.post("/api/tests/first-hand/restart").json["answered"] == 0
    answer(client, test, exercise)
    assert client.get("/api/tests/first-hand").json["right"] == 1


@pytest.mark.parametrize(
    ("url", "body", "status", "code"),
    [
        (WIN_ONE, {}, 400, "bad_request"),
        (WIN_ONE, {"cards": ["1X"]}, 400, "unknown_card"),
        (WIN_ONE, {"cards": []}, 422, "play_one_card"),
        (WIN_ONE, {"cards": ["AS"]}, 422, "not_in_hand"),
        (WIN_ONE, {"cards": ["3D"], "earlier": ["9D"]}, 422, "wrong_phase"),
        (WIN_TWO, {"cards": ["AD"], "earlier": "TD"}, 400, "bad_request"),
        (WIN_TWO + "/hint", {"step": "1"}, 400, "bad_request"),
        ("/api/lessons/following-suit/exercises/follow", {"cards": ["JD"]}, 422, "follow_suit"),
        ("/api/lessons/tricks/exercises/picture-cards", {"answer": ["N"]}, 400, "bad_answer"),
        ("/api/lessons/tricks/exercises/nothing", {}, 404, "not_found"),
        ("/api/lessons/nothing/practice", {}, 404, "not_found"),
        ("/api/lessons/tricks/practice", {}, 404, "not_found"),
    ],
)
def test_bad_input_names_its_cause_and_saves_nothing(client, url, body, status, code):
    response = client.post(url, json=body)
    assert (response.status_code, response.json["error"]["code"]) == (status, code)
    assert "Started" not in client.get("/lessons").text


@pytest.mark.parametrize("back", ["//elsewhere.example", "javascript:x", "/\\x", '/a"><b>'])
def test_the_way_back_stays_on_this_site(client, back):
    assert 'id="back"' not in client.get("/lessons/tricks", query_string={"back": back}).text
    assert "Back to your game" in client.get("/lessons/tricks?back=/games/0a").text


def test_a_term_is_linked_once_where_it_first_appears(client):
    page = client.get("/lessons/tricks").text
    assert page.count('href="/glossary#trick"') == 1
    assert 'cards are a <strong><a class="term" href="/glossary#trick">trick</a>' in page
