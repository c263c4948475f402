"""Answering exercises and tests. Internal, for the site's own pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from flask import Blueprint
from flask.typing import ResponseReturnValue
from pydantic import StrictInt

from tutor.coach.said import Said
from tutor.course import attempts
from tutor.course.catalogue import site_course
from tutor.course.lesson import PLACEMENT, UNITS, CardExercise, Exercise, Lesson, Question
from tutor.course.links import lesson_url
from tutor.course.markup import marked
from tutor.course.parsing import MOST_GOAL_TRICKS
from tutor.errors import BadInput, NotFound
from tutor.game.cards import Card, parse_card
from tutor.game.words import card_names
from tutor.store.settings import settings_of
from tutor.study import lessons
from tutor.validation import parsed_by
from tutor.web.bodies import Cards, body_as
from tutor.web.context import analyst, now
from tutor.web.lesson_page import find_lesson
from tutor.web.lesson_replies import WordsJson, coachs_words, lessons_words
from tutor.web.table_state import table_state, view_only_state
from tutor.web.visitor import current_learner, current_pupil, ensure_learner

blueprint = Blueprint("lessons_api", __name__, url_prefix="/api")


def _parse_earlier(cards: object) -> list[Card]:
    if not isinstance(cards, list) or len(cards) > MOST_GOAL_TRICKS:
        raise BadInput("bad_request", f'"earlier" must list at most {MOST_GOAL_TRICKS} cards.')
    return [parse_card(card) for card in cards]


Earlier = Annotated[Sequence[Card], parsed_by(_parse_earlier)]
"""The learner's cards so far in an exercise, in the order played."""


@dataclass
class ChoiceBody:
    answer: object


@dataclass
class CardsBody:
    cards: Cards
    earlier: Earlier = ()


@dataclass
class HintBody:
    step: StrictInt
    earlier: Earlier = ()


@blueprint.post("/<any(lessons, tests):part>/<slug>/exercises/<name>")
def attempt(part: str, slug: str, name: str) -> ResponseReturnValue:
    lesson = find_lesson(slug, is_test=part == "tests")
    exercise = _find_exercise(lesson, name)
    if isinstance(exercise, Question):
        answer = body_as(ChoiceBody).answer
        reply = attempts.reply_to_answer(exercise, answer)
        chosen: Sequence[str] = [str(answer)]
    else:
        assert isinstance(exercise, CardExercise)
        body = body_as(CardsBody)
        reply = attempts.reply_to_move(exercise, body.earlier, body.cards, analyst().verdict)
        chosen = body.earlier[:1] or body.cards
    if reply.outcome == attempts.GO_ON:
        return {"outcome": reply.outcome, "text": reply.text, "table": table_state(reply.view)}
    right = reply.outcome == attempts.RIGHT
    is_first = lessons.save_attempt(ensure_learner(), lesson, name, right, now())
    if lesson.is_test and not is_first:
        return _as_counted(lesson, exercise)
    solution = attempts.solution(exercise) if lesson.is_test and not right else ""
    if (right or lesson.is_test) and settings_of(current_learner()).rules.jack_of_diamonds:
        solution = f"{solution} {attempts.jack_note(exercise, chosen)}".strip()
    text = f"{reply.text} {solution}".strip()
    if reply.verdict:
        words = coachs_words(reply.verdict, current_pupil(), after=marked(text))
    else:
        words = lessons_words(text)
    return {"outcome": reply.outcome, **words, "table": view_only_state(reply.view)}


@blueprint.post("/lessons/<slug>/exercises/<name>/hint")
def hint(slug: str, name: str) -> WordsJson:
    exercise, body = _find_exercise(find_lesson(slug), name), body_as(HintBody)
    given = attempts.hint(exercise, body.earlier, max(0, body.step), analyst().verdict)
    if isinstance(given, str):
        return lessons_words(given)
    advice = Said(f"Play the {card_names(given.cards)}.", given.cards)
    return coachs_words(given, current_pupil(), before=advice)


@blueprint.get("/tests/<slug>")
def result(slug: str) -> ResponseReturnValue:
    course, learner, test = site_course(), current_learner(), find_lesson(slug, is_test=True)
    answers = lessons.results(learner, test)
    unit = lessons.placed_unit(course, learner) if slug == PLACEMENT else None
    return {
        "right": sum(answers.values()),
        "answered": len(answers),
        "asked": len(test.exercises),
        "pass_mark": None if slug == PLACEMENT else lessons.pass_mark(test),
        "revisit": [
            {"label": lesson.title, "href": lesson_url(lesson)}
            for lesson in lessons.missed_lessons(course, test, answers)
        ],
        "start": unit and {"label": UNITS[unit], "href": lesson_url(course.in_unit(unit)[0])},
    }


@blueprint.post("/tests/<slug>/restart")
def restart(slug: str) -> ResponseReturnValue:
    test = find_lesson(slug, is_test=True)
    if learner := current_learner():
        lessons.restart_test(learner, test)
    return result(slug)


def _as_counted(test: Lesson, exercise: Exercise) -> ResponseReturnValue:
    was_right = lessons.results(current_learner(), test)[exercise.name]
    return {
        "outcome": attempts.RIGHT if was_right else attempts.WRONG,
        "was_counted_before": True,
        **lessons_words(attempts.counted_answer(exercise, was_right)),
        "table": view_only_state(exercise.position.view),
    }


def _find_exercise(lesson: Lesson, name: str) -> Exercise:
    if name not in lesson.exercises:
        raise NotFound("not_found", "There is no such exercise.")
    return lesson.exercises[name]
