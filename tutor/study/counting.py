"""Counting drills at the learner's level. A drill's id is its level and its seed."""

import re
from collections.abc import Callable, Iterable

from tutor.course.counting import COUNTING_LEVELS, CountingDrill, counting_drill
from tutor.errors import BadInput, NotFound, quoted
from tutor.game.words import listed
from tutor.services import Services
from tutor.store.models import Learner
from tutor.study.attempts import COUNTING, Try, note_try, results

RIGHT_TO_RISE, WRONG_TO_FALL = 4, 2
SEEDS = 10**9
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
    return level_after(results(learner, COUNTING))


def new_drill_id(services: Services, level: int) -> str:
    return f"{level}-{services.rng.randrange(SEEDS)}"


def find_counting_drill(services: Services, drill_id: str) -> CountingDrill:
    found = DRILL_ID.fullmatch(drill_id)
    if not found or int(found[1]) not in COUNTING_LEVELS:
        raise NotFound("unknown_task", f"There is no counting drill {quoted(drill_id)}.")
    with services.queue.turn():
        return counting_drill(int(found[2]), int(found[1]))


def answer_counting_drill(
    services: Services, get_learner: Callable[[], Learner], drill_id: str, answer: str
) -> tuple[CountingDrill, bool]:
    """The drill, and whether the answer was right."""
    drill = find_counting_drill(services, drill_id)
    if answer not in drill.question.choices:
        choices = listed(drill.question.choices, "or")
        raise BadInput("bad_answer", f"Answer {choices}, not {quoted(answer)}.")
    right = answer == drill.question.answer
    note_try(get_learner(), Try(COUNTING, drill_id, drill.kind, right), services.now())
    return drill, right
