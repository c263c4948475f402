"""Counting drills at the learner's level. A drill's id is its level and its seed."""

import re
from collections.abc import Iterable
from datetime import datetime

from tutor.advisor.opponents import SEEDS
from tutor.analyst.analyst import Analyst
from tutor.course.counting import COUNTING_LEVELS, CountingDrill
from tutor.english import listed
from tutor.errors import BadInput, NotFound, quoted
from tutor.store.database import db
from tutor.store.models import Learner
from tutor.study.attempts import COUNTING, TaskTry, note_try, steady_chance, tries_solved

RIGHT_TO_RISE, WRONG_TO_FALL = 4, 2
DRILL_ID = re.compile(r"([1-9])-(0|[1-9][0-9]{0,8})")


def level_after(answers: Iterable[bool]) -> int:
    """A run of right answers goes up a level, and a run of wrong ones goes down."""
    level, run = min(COUNTING_LEVELS), 0
    for right in answers:
        run = max(run, 0) + 1 if right else min(run, 0) - 1
        if run in (RIGHT_TO_RISE, -WRONG_TO_FALL):
            level, run = (
                min(max(COUNTING_LEVELS), max(min(COUNTING_LEVELS), level + (1 if right else -1))),
                0,
            )
    return level


def counting_level(learner: Learner | None) -> int:
    return level_after(tries_solved(learner, COUNTING))


def next_drill_id(learner: Learner | None, level: int) -> str:
    return f"{level}-{steady_chance(learner, COUNTING).randrange(SEEDS)}"


def find_counting_drill(analyst: Analyst, drill_id: str) -> CountingDrill:
    found = DRILL_ID.fullmatch(drill_id)
    if not found or int(found[1]) not in COUNTING_LEVELS:
        raise NotFound("unknown_task", f"There is no counting drill {quoted(drill_id)}.")
    return analyst.counting_drill(int(found[2]), int(found[1]))


def save_counting_answer(
    learner: Learner, drill_id: str, drill: CountingDrill, answer: str, now: datetime
) -> bool:
    """Whether the answer was right. Raises BadInput if it is none of the choices."""
    if answer not in drill.question.choices:
        choices = listed(drill.question.choices, "or")
        raise BadInput("bad_answer", f"Answer {choices}, not {quoted(answer)}.")
    right = answer == drill.question.answer
    note_try(learner, TaskTry(COUNTING, drill_id, drill.kind, right), now)
    db.session.commit()
    return right
