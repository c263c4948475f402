"""The course map, the lessons and the tests."""

import re

from flask import Blueprint, redirect, render_template, request
from werkzeug import Response

from tutor.course.attempts import counted_answer
from tutor.course.catalogue import site_course
from tutor.course.glossary import TermLinker
from tutor.course.lesson import PLACEMENT, Lesson
from tutor.course.links import lesson_url
from tutor.game.levels import TABLES
from tutor.play.loading import unfinished_practice
from tutor.store.settings import settings_of
from tutor.study import lessons
from tutor.web.course_path import course_path
from tutor.web.lesson_page import exercise_json, find_lesson, rendered
from tutor.web.rule_words import house_rules
from tutor.web.visitor import current_learner

blueprint = Blueprint("lessons", __name__)
blueprint.add_app_template_global(lesson_url)

LOCAL_PATH = re.compile(r"/[a-z][\w/?=&#.-]{0,200}", re.ASCII)


@blueprint.get("/lessons")
def course_map() -> str:
    course, learner = site_course(), current_learner()
    return render_template(
        "course/map.html",
        course=course,
        path=course_path(course, learner),
        up_next=lessons.next_lesson(course, learner),
    )


@blueprint.get("/lessons/next")
def up_next() -> Response:
    return _go_to(lessons.next_lesson(site_course(), current_learner()))


@blueprint.get("/lessons/<slug>/next")
def after_lesson(slug: str) -> Response:
    return _go_to(site_course().after(find_lesson(slug)))


@blueprint.get("/lessons/<slug>")
def lesson(slug: str) -> str:
    return _page(find_lesson(slug))


@blueprint.get("/placement")
@blueprint.get("/tests/<slug>")
def test(slug: str = PLACEMENT) -> str:
    return _page(find_lesson(slug, is_test=True))


def _go_to(lesson: Lesson | None) -> Response:
    return redirect(lesson_url(lesson) if lesson else "/lessons")


def _page(lesson: Lesson) -> str:
    course, back = site_course(), request.args.get("back", "")
    linker, results = TermLinker(course.glossary), lessons.results(current_learner(), lesson)
    path = course_path(course, current_learner())
    return render_template(
        "course/lesson.html",
        lesson=lesson,
        path=path,
        unit=next((unit for unit in path if unit.slug == lesson.unit), None),
        steps=[(rendered(step.blocks, linker), step.exercise) for step in lesson.steps],
        terms=linker.used.values(),
        begun_practice=unfinished_practice(current_learner(), lesson.slug),
        following=course.after(lesson),
        back=back if LOCAL_PATH.fullmatch(back) else "",
        house_rules=house_rules,
        plays_jack=settings_of(current_learner()).rules.jack_of_diamonds,
        tables=TABLES,
        data={
            "url": f"/api/{'tests' if lesson.is_test else 'lessons'}/{lesson.slug}",
            "is_test": lesson.is_test,
            "exercises": [exercise_json(exercise) for exercise in lesson.exercises.values()],
            "results": results,
            "needed": lessons.pass_mark(lesson) if lesson.is_test else len(lesson.exercises),
            "counted": {
                name: counted_answer(lesson.exercises[name], right)
                for name, right in results.items()
                if lesson.is_test
            },
        },
    )
