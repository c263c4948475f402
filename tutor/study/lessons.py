"""How far a learner has come in the course, and what is next."""

import math
from collections.abc import Mapping, Set
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, select

from tutor.course.catalogue import built_in_course
from tutor.course.contents import Course
from tutor.course.lesson import MOON_LESSON, PLACEMENT, RULES_UNIT, UNITS, Lesson
from tutor.course.practice_result import GoalResult
from tutor.store.database import db, insert_if_new
from tutor.store.models import ExerciseProgress, Learner, LessonProgress
from tutor.store.settings import settings_of

PASS_SHARE = 0.75


class LessonsDone(NamedTuple):
    done: int
    total: int

    @property
    def in_words(self) -> str:
        if not self.done:
            return f"{self.total} short lessons to play"
        return f"{self.done} of {self.total} lessons done"


def lesson_progress(learner: Learner | None) -> dict[str, LessonProgress]:
    if learner is None:
        return {}
    rows = db.session.scalars(select(LessonProgress).filter_by(learner_id=learner.id))
    return {row.slug: row for row in rows}


def finished_lessons(learner: Learner | None) -> set[str]:
    return {slug for slug, row in lesson_progress(learner).items() if row.completed_at}


def lessons_done(learner: Learner | None) -> LessonsDone:
    slugs = built_in_course().lessons.keys()
    return LessonsDone(len(slugs & finished_lessons(learner)), len(slugs))


def exercises_tried(learner: Learner | None, lesson: Lesson) -> dict[str, ExerciseProgress]:
    if learner is None:
        return {}
    query = select(ExerciseProgress).filter_by(learner_id=learner.id, lesson=lesson.slug)
    names = lesson.exercises
    return {row.exercise: row for row in db.session.scalars(query) if row.exercise in names}


def results(learner: Learner | None, lesson: Lesson) -> dict[str, bool]:
    """The exercises that are done. In a test the first try counts, and a wrong one is False."""
    tried = exercises_tried(learner, lesson)
    if lesson.is_test:
        return {name: row.right_first_time for name, row in tried.items()}
    return {name: True for name, row in tried.items() if row.solved_at}


def has_moon_limit(learner: Learner | None) -> bool:
    """Advice keeps away from the moon until the learner has studied it, or asks for it."""
    return not (settings_of(learner).moon_advice or MOON_LESSON in finished_lessons(learner))


def has_met_moment(learner: Learner | None, lesson: Lesson) -> bool:
    progress = lesson_progress(learner).get(lesson.slug)
    return bool(progress and progress.moment_met_at)


def note_practice(learner_id: int, slug: str, result: GoalResult, now: datetime) -> None:
    """Part of saving the last move of a practice hand."""
    progress = _touch_lesson(learner_id, slug, now)
    if result.turn is not None:
        progress.moment_met_at = progress.moment_met_at or now
    if result.met:
        progress.goal_met_at = progress.goal_met_at or now


def _touch_lesson(learner_id: int, slug: str, now: datetime) -> LessonProgress:
    insert_if_new(LessonProgress, learner_id=learner_id, slug=slug, updated_at=now)
    row = db.session.scalars(
        select(LessonProgress).filter_by(learner_id=learner_id, slug=slug)
    ).one()
    row.updated_at = now
    return row


def save_attempt(learner: Learner, lesson: Lesson, name: str, right: bool, now: datetime) -> bool:
    """Whether this was the first attempt. In a test, a later one changes nothing."""
    key = {"learner_id": learner.id, "lesson": lesson.slug, "exercise": name}
    is_first = insert_if_new(
        ExerciseProgress, **key, attempts=0, right_first_time=right, updated_at=now
    )
    if is_first or not lesson.is_test:
        row = exercises_tried(learner, lesson)[name]
        row.attempts, row.updated_at = row.attempts + 1, now
        if right and not row.solved_at:
            row.solved_at = now
        _mark_if_finished(learner, lesson, _touch_lesson(learner.id, lesson.slug, now))
    db.session.commit()
    return is_first


def is_passed(test: Lesson, answers: Mapping[str, bool]) -> bool:
    return sum(answers.values()) >= pass_mark(test)


def pass_mark(test: Lesson) -> int:
    return math.ceil(PASS_SHARE * len(test.exercises))


def mark_finished_lessons(course: Course, learner: Learner) -> None:
    """After a merge, since each device may have done a part of one."""
    for slug, progress in lesson_progress(learner).items():
        if lesson := course.lessons.get(slug) or course.tests.get(slug):
            _mark_if_finished(learner, lesson, progress)


def _mark_if_finished(learner: Learner, lesson: Lesson, progress: LessonProgress) -> None:
    if not progress.completed_at and len(results(learner, lesson)) == len(lesson.exercises):
        progress.completed_at = progress.updated_at


def restart_test(learner: Learner, test: Lesson) -> None:
    db.session.execute(delete(ExerciseProgress).filter_by(learner_id=learner.id, lesson=test.slug))
    db.session.execute(delete(LessonProgress).filter_by(learner_id=learner.id, slug=test.slug))
    db.session.commit()


def missed_lessons(course: Course, test: Lesson, answers: Mapping[str, bool]) -> list[Lesson]:
    """The lessons behind a test's wrong answers, in course order."""
    missed = {test.exercises[name].lesson for name, right in answers.items() if not right}
    return [lesson for slug, lesson in course.lessons.items() if slug in missed]


def placed_unit(course: Course, learner: Learner | None) -> str | None:
    """The first unit in which a finished placement test found a gap, or that it left out."""
    test = course.tests[PLACEMENT]
    answers = results(learner, test)
    if len(answers) < len(test.exercises):
        return None
    missed = missed_lessons(course, test, answers)
    asked = {course.lessons[exercise.lesson].unit for exercise in test.exercises.values()}
    return missed[0].unit if missed else next(unit for unit in UNITS if unit not in asked)


def units_passed(course: Course, finished: Set[str]) -> int:
    """How many come before the last unit that is half done. A look at one lesson is no sign."""

    def is_half_done(unit: str) -> bool:
        slugs = {lesson.slug for lesson in course.in_unit(unit)}
        return 2 * len(slugs & finished) >= len(slugs) > 0

    return max((at for at, unit in enumerate(UNITS) if is_half_done(unit)), default=0)


def next_lesson(course: Course, learner: Learner | None) -> Lesson | None:
    """The first unfinished built-in lesson or test. Units before the one reached come last."""
    units, finished = list(UNITS), finished_lessons(learner)
    start = max(
        units.index(placed_unit(course, learner) or units[0]), units_passed(course, finished)
    )
    unfinished = (each for each in course.sequence if not (each.is_own or each.slug in finished))

    def lateness(lesson: Lesson) -> tuple[bool, bool]:
        is_behind = units.index(lesson.unit) < start
        return is_behind, is_behind and lesson.unit == RULES_UNIT

    return min(unfinished, key=lateness, default=None)
