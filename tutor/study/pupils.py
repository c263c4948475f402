"""What the coach knows of a learner, from their lessons, settings and first tries."""

from sqlalchemy import select

from tutor.coach.catalogue import CONCEPTS
from tutor.coach.memory import PastTry
from tutor.coach.pupil import Pupil, Voice
from tutor.course.catalogue import built_in_course
from tutor.course.contents import Course
from tutor.course.lesson import PLACEMENT, RULES_UNIT, UNITS
from tutor.store.database import db
from tutor.store.models import FirstTry, Learner, StoredHand
from tutor.store.settings import settings_of
from tutor.study.lessons import finished_lessons, is_passed, placed_unit, results, units_passed

PLAIN_UNITS = 3
TRIES_REMEMBERED = 60
"""About eight rounds. A slip from long ago would not be known again."""


def pupil_of(learner: Learner | None) -> Pupil:
    course = built_in_course()
    known = known_lessons(course, learner)
    met = frozenset(slug for slug, concept in CONCEPTS.items() if concept.lesson in known)
    if (chosen := settings_of(learner).voice) != "auto":
        return Pupil(Voice(chosen), met)
    # By count, so that one skipped lesson does not keep the voice plain for ever.
    is_far_on = len(known) >= len(_lessons_in(course, list(UNITS)[:PLAIN_UNITS]))
    return Pupil(Voice.FULL if is_far_on else Voice.PLAIN, met)


def known_lessons(course: Course, learner: Learner | None) -> set[str]:
    """Those done, those before the placed unit, and those of a unit whose test is passed."""
    finished, units = finished_lessons(learner), list(UNITS)
    known = finished & course.lessons.keys()
    if PLACEMENT in finished and (placed := placed_unit(course, learner)):
        known |= _lessons_in(course, units[: units.index(placed)])
    for test in course.tests.values():
        covered = _lessons_in(course, [test.unit]) if test.slug in finished else set()
        if test.slug != PLACEMENT and covered - known and is_passed(test, results(learner, test)):
            known |= covered
    return known


def knows_the_rules(learner: Learner | None) -> bool:
    """From their lessons, or from having played a round to its end."""
    if learner is None:
        return False
    course = built_in_course()
    played = select(StoredHand.id).filter_by(learner_id=learner.id)
    if db.session.scalar(played.where(StoredHand.finished_at.is_not(None)).limit(1)):
        return True
    if units_passed(course, finished_lessons(learner)):
        return True
    return _lessons_in(course, [RULES_UNIT]) <= known_lessons(course, learner)


def past_tries(learner_id: int, but_hand_id: int) -> tuple[PastTry, ...]:
    """The latest first tries that had an idea in them, oldest first."""
    query = (
        select(FirstTry.concept, FirstTry.grade, FirstTry.helped)
        .filter_by(learner_id=learner_id, explained=True)
        .where(FirstTry.hand_id != but_hand_id)
        .order_by(FirstTry.made_at.desc())
        .limit(TRIES_REMEMBERED)
    )
    return tuple(PastTry(*row) for row in db.session.execute(query))[::-1]


def _lessons_in(course: Course, units: list[str]) -> set[str]:
    return {slug for slug, lesson in course.lessons.items() if lesson.unit in units}
