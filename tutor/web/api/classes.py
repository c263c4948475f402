"""Internal, for the site's own pages: a pupil's answer to a set position."""

from dataclasses import dataclass

from flask import Blueprint
from flask.typing import ResponseReturnValue

from tutor.coach.telling import explain, miss
from tutor.game.legality import checked_move
from tutor.people.classes.tries import position_for, save_set_answer
from tutor.store.database import db
from tutor.web.bodies import Cards, body_as
from tutor.web.classes.access import pupils_task
from tutor.web.context import analyst, now
from tutor.web.visitor import current_pupil, ensure_learner

blueprint = Blueprint("classes_api", __name__, url_prefix="/api/classes")


@dataclass
class AnswerBody:
    cards: Cards


@blueprint.post("/tasks/<task_id>/answers/<int:number>")
def answer(task_id: str, number: int) -> ResponseReturnValue:
    task, member = pupils_task(task_id)
    seated = position_for(member, task, number)
    db.session.close()
    view = seated.hand.view(seated.seat)
    verdict = analyst().verdict(view, checked_move(view, body_as(AnswerBody).cards), seated.terms)
    is_first = save_set_answer(ensure_learner(), task, number, verdict, now())
    told = (explain if verdict.is_sound else miss)(verdict, current_pupil())
    return {"is_right": verdict.is_sound, "is_first": is_first, "told": told.to_json()}
