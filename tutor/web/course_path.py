"""The course as a path: each unit with its picture, and where a learner stands at each stop."""

from dataclasses import dataclass
from functools import cache

from flask import url_for

from tutor.course.contents import Course
from tutor.course.lesson import OWN, Lesson
from tutor.paths import resource_folder
from tutor.store.models import Learner
from tutor.study import lessons

DEFAULT_PICTURE = "any-unit"


@dataclass(frozen=True)
class Stop:
    """A test is done only when it is passed. `right` is its mark, once every answer is in."""

    lesson: Lesson
    is_started: bool
    is_done: bool
    has_met_goal: bool
    right: int | None


@dataclass(frozen=True)
class Stretch:
    """One unit of the path."""

    slug: str
    number: int
    name: str
    stops: list[Stop]

    @property
    def is_own(self) -> bool:
        return self.slug.startswith(OWN)

    @property
    def done(self) -> int:
        return sum(stop.is_done for stop in self.stops)

    @property
    def is_done(self) -> bool:
        return self.done == len(self.stops)

    @property
    def picture(self) -> str:
        name = self.slug if self.slug in _pictures() else DEFAULT_PICTURE
        return url_for("static", filename=f"art/units/{name}.svg")


def course_path(course: Course, learner: Learner | None) -> list[Stretch]:
    progress = lessons.lesson_progress(learner)

    def stop_at(lesson: Lesson) -> Stop:
        row = progress.get(lesson.slug)
        is_done, right = bool(row and row.completed_at), None
        if is_done and lesson.is_test:
            answers = lessons.results(learner, lesson)
            is_done, right = lessons.is_passed(lesson, answers), sum(answers.values())
        return Stop(lesson, bool(row), is_done, bool(row and row.goal_met_at), right)

    return [
        Stretch(slug, number, name, [stop_at(lesson) for lesson in course.in_unit(slug)])
        for number, (slug, name) in enumerate(course.units.items(), 1)
        if course.in_unit(slug)
    ]


@cache
def _pictures() -> set[str]:
    return {path.stem for path in (resource_folder("static") / "art" / "units").glob("*.svg")}
