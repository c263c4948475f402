"""Internal, for the site's own pages: the next thing to practise, and the answer to it."""

from typing import Any

from flask import Blueprint, request

from tutor.coach.catalogue import CONCEPTS
from tutor.course.questions import answer_name
from tutor.errors import BadInput, quoted
from tutor.game.cards import parse_cards
from tutor.study.answers import answer_task
from tutor.study.attempts import current_rating, rating_history
from tutor.study.counting import (
    answer_counting_drill,
    counting_level,
    find_counting_drill,
    new_drill_id,
)
from tutor.study.tasks import Task, daily_task, find_task, mistake_task, puzzle_task
from tutor.web.bodies import json_body, required
from tutor.web.context import services
from tutor.web.table_state import table_state
from tutor.web.training_words import back_in, introduction
from tutor.web.visitor import current_learner, ensure_learner

blueprint = Blueprint("training_api", __name__)


@blueprint.get("/api/train/today")
def today() -> dict[str, Any]:
    return _task_json(daily_task(services(), current_learner()))


@blueprint.get("/api/train/mistakes")
def mistakes() -> dict[str, Any]:
    return _task_json(mistake_task(services(), current_learner()))


@blueprint.get("/api/train/puzzles")
def puzzles() -> dict[str, Any]:
    return _task_json(puzzle_task(services(), current_learner(), request.args.get("theme")))


@blueprint.post("/api/train/answers")
def answer() -> dict[str, Any]:
    body = json_body()
    kind, task_id = _field(body, "kind", str), _field(body, "id", str)
    task = find_task(current_learner(), kind, task_id, _field(body, "for_drill", bool))
    cards = required(body, "cards")
    move = None if cards is None else parse_cards(cards, "cards")
    outcome = answer_task(services(), ensure_learner, task, move, _field(body, "helped", bool))
    concept, days = CONCEPTS[task.concept], outcome.back_in_days
    return {
        "solved": outcome.solved,
        "verdict": outcome.verdict.to_json(),
        "trap": outcome.trap and outcome.trap.to_json(),
        "rating": outcome.rating,
        "rating_change": outcome.rating_change,
        "idea": {"name": concept.name, "lesson": concept.lesson},
        "comes_back": None if days is None else back_in(days),
    }


@blueprint.get("/api/train/counting")
def counting() -> dict[str, Any]:
    level = counting_level(current_learner())
    drill_id = new_drill_id(services(), level)
    drill = find_counting_drill(services(), drill_id)
    looking = {"choose": 0, "legal": [], "refused": {}, "turn": None, "prompt": drill.briefing}
    return {
        "id": drill_id,
        "level": level,
        "tables": [table_state(view) | looking for view in drill.views],
        "question": drill.question.text,
        "choices": [{"answer": one, "label": answer_name(one)} for one in drill.question.choices],
    }


@blueprint.post("/api/train/counting")
def answer_counting() -> dict[str, Any]:
    body = json_body()
    drill, right = answer_counting_drill(
        services(), ensure_learner, _field(body, "id", str), _field(body, "answer", str)
    )
    return {
        "solved": right,
        "answer": answer_name(drill.question.answer),
        "explanation": drill.question.explanation,
    }


def _field(body: dict[str, Any], name: str, kind: type[str] | type[bool]) -> Any:
    value = required(body, name)
    if not isinstance(value, kind):
        wanted = "text" if kind is str else "true or false"
        raise BadInput("bad_request", f'"{name}" must be {wanted}, not {quoted(value)}.')
    return value


def _task_json(task: Task | None) -> dict[str, Any]:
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
        "hint": services().advise(task.view, task.moon_limit).think,
        "difficulty": task.puzzle and task.puzzle.rating,
        "rating": round(current_rating(rating_history(current_learner()))),
    }
