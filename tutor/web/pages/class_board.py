"""A class's results on the analysis board, for the teacher and their projector."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.coach.catalogue import CONCEPTS
from tutor.coach.pupil import Pupil
from tutor.errors import NotFound
from tutor.game.seated import SeatedHand
from tutor.people.classes.choices import Crossroads, crossroads_in, rounds_at
from tutor.people.classes.ideas import commonest_miss
from tutor.people.classes.roster import find_pupil, pupils_in
from tutor.play.reviews import stored_review
from tutor.store.database import db
from tutor.store.models import SetTask, TaskKind
from tutor.web.board.page import position_board, round_board
from tutor.web.classes.access import taught_class, taught_task
from tutor.web.context import analyst
from tutor.web.visitor import current_pupil

blueprint = Blueprint("class_board", __name__, url_prefix="/classes")


@blueprint.get("/tasks/<task_id>/board")
def opening(task_id: str) -> str:
    """A deal as it stands at the pupils' first turn."""
    task = taught_task(task_id)
    if task.kind is not TaskKind.DEAL:
        raise NotFound("not_found", "This task is not a deal.")
    return _position_page(task, task.position())


@blueprint.get("/tasks/<task_id>/board/<int:step>")
def decision(task_id: str, step: int) -> str:
    """In a deal, `pupil` tells apart the positions that one turn may have."""
    task = taught_task(task_id)
    named = request.args.get("pupil") if task.kind is TaskKind.DEAL else None
    met = (each for each in crossroads_in(task, pupils_in(task.classroom)) if each.step == step)
    found = next((at for at in met if not named or named in {str(p.id) for p in at.pupils}), None)
    if found is None:
        raise NotFound("not_found", "No pupil who is in the class now has met that position.")
    return _position_page(task, found.seated, found)


def _position_page(task: SetTask, seated: SeatedHand, met: Crossroads | None = None) -> str:
    db.session.close()
    options = analyst().assess(seated.hand.view(seated.seat), seated.terms).options
    return render_template(
        "classes/board.html",
        task=task,
        crossroads=met,
        rules=seated.hand.rules,
        board=position_board(seated, options, _teacher(), task.has_imagined_hands),
    )


@blueprint.get("/tasks/<task_id>/pupils/<pupil_id>")
def pupils_round(task_id: str, pupil_id: str) -> str:
    task = taught_task(task_id)
    pupil = find_pupil(task.classroom, pupil_id)
    if task.kind is not TaskKind.DEAL or not (rounds := rounds_at(task, [pupil])):
        raise NotFound("not_found", "This pupil has not started this deal.")
    review = stored_review(rounds[0][1]).without_excuses()
    board = round_board(review, _teacher(), None) | {"moments": []}
    if not review.seated.hand.is_over:
        board["kind"] = "shared"
    rules = review.seated.hand.rules
    return render_template("classes/board.html", task=task, pupil=pupil, rules=rules, board=board)


@blueprint.get("/<class_id>/ideas/<slug>")
def idea(class_id: str, slug: str) -> ResponseReturnValue:
    classroom = taught_class(class_id)
    pupils = pupils_in(classroom)
    if not (miss := commonest_miss(slug, pupils, classroom.tasks)):
        raise NotFound("not_found", "Nobody in the class has missed that idea.")
    pupil = next(each for each in pupils if each.learner_id == miss.learner_id)
    return redirect(url_for(".decision", task_id=miss.task, step=miss.step, pupil=pupil.id))


def _teacher() -> Pupil:
    """No idea is offered as new to them."""
    return current_pupil().having_met(CONCEPTS)
