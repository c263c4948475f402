"""Answering exercises and starting practice hands. Internal, for the site's own pages."""

from typing import Any

from flask import Blueprint

from tutor.course import attempts
from tutor.course.catalogue import shipped_course
from tutor.course.lesson import PLACEMENT, UNITS, CardExercise, Exercise, Lesson, Question
from tutor.course.links import lesson_url
from tutor.course.parsing import MOST_GOAL_TRICKS
from tutor.errors import BadInput, NotFound
from tutor.game.cards import Card, parse_card, parse_cards
from tutor.play.practice import start_practice
from tutor.study import lessons
from tutor.web.bodies import json_body, required, whole_number
from tutor.web.context import services
from tutor.web.lesson_page import find_lesson
from tutor.web.table_state import table_state
from tutor.web.visitor import current_learner, ensure_learner

blueprint = Blueprint("lessons_api", __name__, url_prefix="/api")


@blueprint.post("/<any(lessons, tests):part>/<slug>/exercises/<name>")
def attempt(part: str, slug: str, name: str) -> dict[str, Any]:
    lesson, body = find_lesson(slug, is_test=part == "tests"), json_body()
    exercise = _find_exercise(lesson, name)
    if isinstance(exercise, Question):
        reply = attempts.reply_to_answer(exercise, required(body, "answer"))
    else:
        assert isinstance(exercise, CardExercise)
        cards = parse_cards(required(body, "cards"), "cards")
        reply = attempts.reply_to_move(exercise, _earlier(body), cards, services().advise)
    state, text = table_state(reply.view), reply.text
    if reply.outcome != attempts.GO_ON:
        right = reply.outcome == attempts.RIGHT
        lessons.record_attempt(ensure_learner(), lesson, name, right, services().now())
        state |= {"choose": 0, "turn": None}
        if lesson.is_test and not right:
            text += " " + attempts.solution(exercise)
    return {"outcome": reply.outcome, "text": text, "table": state}


@blueprint.post("/lessons/<slug>/exercises/<name>/hint")
def hint(slug: str, name: str) -> dict[str, str]:
    exercise, body = _find_exercise(find_lesson(slug), name), json_body()
    step = max(0, whole_number(body, "step"))
    return {"text": attempts.hint(exercise, _earlier(body), step, services().advise)}


@blueprint.post("/lessons/<slug>/practice")
def practice(slug: str) -> tuple[dict[str, str], int]:
    lesson = find_lesson(slug)
    if lesson.practice is None:
        raise NotFound("not_found", "This lesson has no practice hand.")
    game = start_practice(services(), current_learner(), ensure_learner, lesson, lesson.practice)
    return {"id": game.id, "url": f"/games/{game.id}"}, 201


@blueprint.get("/tests/<slug>")
def result(slug: str) -> dict[str, Any]:
    course, learner, test = shipped_course(), current_learner(), find_lesson(slug, is_test=True)
    answers = lessons.results(learner, test)
    unit = lessons.placed_unit(course, learner) if slug == PLACEMENT else None
    return {
        "right": sum(answers.values()),
        "answered": len(answers),
        "asked": len(test.exercises),
        "revisit": [
            {"label": lesson.title, "href": lesson_url(lesson)}
            for lesson in lessons.missed_lessons(course, test, answers)
        ],
        "start": unit and {"label": UNITS[unit], "href": lesson_url(course.in_unit(unit)[0])},
    }


@blueprint.post("/tests/<slug>/restart")
def restart(slug: str) -> dict[str, Any]:
    test = find_lesson(slug, is_test=True)
    if learner := current_learner():
        lessons.restart_test(learner, test)
    return result(slug)


def _find_exercise(lesson: Lesson, name: str) -> Exercise:
    if name not in lesson.exercises:
        raise NotFound("not_found", "There is no such exercise.")
    return lesson.exercises[name]


def _earlier(body: dict[str, Any]) -> list[Card]:
    cards = body.get("earlier", [])
    if not isinstance(cards, list) or len(cards) > MOST_GOAL_TRICKS:
        raise BadInput("bad_request", f'"earlier" must list at most {MOST_GOAL_TRICKS} cards.')
    return [parse_card(card) for card in cards]
