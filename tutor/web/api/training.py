"""Internal, for the site's own pages: the next thing to practise, and the answer to it."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from pydantic import Field, StrictBool, StrictInt, StrictStr

from tutor.coach.catalogue import CONCEPTS
from tutor.coach.telling import explain, miss
from tutor.course.questions import answer_name
from tutor.study.answers import judge_answer, save_answer
from tutor.study.attempts import current_rating, rating_history
from tutor.study.counting import (
    counting_level,
    find_counting_drill,
    next_drill_id,
    save_counting_answer,
)
from tutor.study.daily import DAILY_TASKS, daily_results
from tutor.study.tasks import Task, daily_task, find_task, mistake_task, puzzle_task
from tutor.web.admission import dear
from tutor.web.bodies import Cards, body_as
from tutor.web.context import analyst, now
from tutor.web.table_state import table_state, view_only_state
from tutor.web.training_words import back_in, introduction
from tutor.web.visitor import current_learner, current_pupil, ensure_learner

blueprint = Blueprint("training_api", __name__)


Minutes = Annotated[StrictInt | None, Field(gt=-1440, lt=1440, description="minutes within a day")]


@dataclass
class AnswerBody:
    """No cards asks for the answer. A task of today's practice gives `daily_utc_offset`."""

    kind: StrictStr
    id: StrictStr
    for_drill: StrictBool
    cards: Cards | None
    helped: StrictBool
    daily_utc_offset: Minutes = None


@dataclass
class CountingBody:
    id: StrictStr
    answer: StrictStr


@blueprint.get("/api/train/today")
@dear
def today() -> ResponseReturnValue:
    """`done` has a mark for each task so far. There is no task once all are done."""
    done = daily_results(current_learner(), now())
    task = daily_task(current_learner(), now()) if len(done) < DAILY_TASKS else None
    return _task_json(task) | {"done": done}


@blueprint.get("/api/train/mistakes")
@dear
def mistakes() -> ResponseReturnValue:
    return _task_json(mistake_task(current_learner(), now()))


@blueprint.get("/api/train/puzzles")
@dear
def puzzles() -> ResponseReturnValue:
    return _task_json(puzzle_task(current_learner(), request.args.get("theme")))


@blueprint.post("/api/train/answers")
def answer() -> ResponseReturnValue:
    body = body_as(AnswerBody)
    task = find_task(current_learner(), body.kind, body.id, body.for_drill)
    judged = judge_answer(analyst(), task, body.cards)
    offset = None if body.daily_utc_offset is None else timedelta(minutes=body.daily_utc_offset)
    standing = save_answer(ensure_learner(), task, judged.solved, body.helped, now(), offset)
    concept, days = CONCEPTS[task.concept], standing.back_in_days
    verdict, trap, pupil = judged.verdict, judged.trap, current_pupil()
    tell = explain if judged.solved or not body.cards else miss
    return {
        "solved": judged.solved,
        "verdict": verdict.to_json(),
        "told": tell(verdict, pupil).to_json(),
        "trap": trap and trap.to_json(),
        "trap_told": trap and explain(trap, pupil).to_json(),
        "rating": standing.rating,
        "rating_change": standing.rating_change,
        "idea": {
            "slug": concept.slug,
            "name": concept.name,
            "lesson": concept.lesson,
            "is_new": concept.slug not in pupil.met,
        },
        "comes_back": None if days is None else back_in(days),
    } | ({} if offset is None else {"done": daily_results(current_learner(), now())})


@blueprint.get("/api/train/counting")
@dear
def counting() -> ResponseReturnValue:
    level = counting_level(current_learner())
    drill_id = next_drill_id(current_learner(), level)
    drill = find_counting_drill(analyst(), drill_id)
    return {
        "id": drill_id,
        "level": level,
        "tables": [view_only_state(view, drill.briefing) for view in drill.views],
        "question": drill.question.text,
        "choices": [{"answer": one, "label": answer_name(one)} for one in drill.question.choices],
    }


@blueprint.post("/api/train/counting")
def answer_counting() -> ResponseReturnValue:
    body = body_as(CountingBody)
    drill = find_counting_drill(analyst(), body.id)
    right = save_counting_answer(ensure_learner(), body.id, drill, body.answer, now())
    return {
        "solved": right,
        "answer": answer_name(drill.question.answer),
        "explanation": drill.question.explanation,
    }


def _task_json(task: Task | None) -> dict[str, object]:
    """Nothing here gives the answer away, or names the idea."""
    if task is None:
        return {"task": None}
    title, text = introduction(task)
    return {
        "task": {"kind": task.kind, "id": task.id, "for_drill": task.drill is not None},
        "title": title,
        "text": text,
        "table": table_state(task.view),
        "shows_totals": any(task.view.scores),
        "hint": analyst().assess(task.view, task.terms).think,
        "difficulty": task.puzzle and task.puzzle.rating,
        "rating": round(current_rating(rating_history(current_learner()))),
    }
