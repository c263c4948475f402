"""One task's page. A pupil does the work there, and the teacher sees how it went."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.course.catalogue import site_course
from tutor.errors import NotFound
from tutor.formats.share_code import pack
from tutor.people.classes import choices, tries
from tutor.people.classes.roster import find_task, pupils_in
from tutor.people.classes.tasks import delete_task, set_closed
from tutor.play.daily_results import Result
from tutor.play.saving import save_start
from tutor.store.models import Member, SetTask, TaskKind
from tutor.web.classes.access import done, pupils_task, taught_task
from tutor.web.classes.grid import Grid
from tutor.web.classes.work import has_gone, pupils_url, work_of
from tutor.web.context import now
from tutor.web.daily_words import beside_others
from tutor.web.rule_words import house_rules
from tutor.web.second_tap import once_only
from tutor.web.table_state import table_state
from tutor.web.training_words import briefing
from tutor.web.visitor import current_learner, ensure_learner, own

blueprint = Blueprint("class_work", __name__, url_prefix="/classes/tasks/<task_id>")
blueprint.add_app_template_global(house_rules, "rules_in_words")


@blueprint.get("")
def show(task_id: str) -> ResponseReturnValue:
    try:
        task, member = own(find_task, task_id)
    except NotFound as error:
        # A round links here for good, and outlives its task.
        if current_learner() is None:
            raise
        flash(error.message, "error")
        return redirect(url_for("classes.index"))
    if member is None:
        return _results(task)
    if task.kind is TaskKind.LESSON:
        class_page = url_for("classes.show", class_id=task.class_id)
        return redirect(class_page if has_gone(task) else pupils_url(task))
    return _deal(task, member) if task.kind is TaskKind.DEAL else _positions(task, member)


@blueprint.post("/start")
def start(task_id: str) -> ResponseReturnValue:
    """Asking again leads to the same game."""
    task, member = pupils_task(task_id)
    if task.kind is not TaskKind.DEAL:
        raise NotFound("not_found", "This work is not a deal.")
    if game := tries.try_at_deal(member, task):
        return redirect(pupils_url(task) if game.finished_at else f"/games/{game.id}", 303)
    return redirect(f"/games/{save_start(ensure_learner(), tries.start_of(task), now()).id}", 303)


@blueprint.post("/close")
def close(task_id: str) -> ResponseReturnValue:
    set_closed(taught_task(task_id), now())
    return done("Closed. Nobody can start it now.", url_for(".show", task_id=task_id))


@blueprint.post("/open")
def reopen(task_id: str) -> ResponseReturnValue:
    set_closed(taught_task(task_id), None)
    return done("It is open again.", url_for(".show", task_id=task_id))


@blueprint.post("/delete")
def delete(task_id: str) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        delete_task(task := taught_task(task_id))
        return done(f"“{task.title}” is deleted.", url_for("classes.show", class_id=task.class_id))

    return once_only(act)


def _results(task: SetTask) -> str:
    pupils = pupils_in(task.classroom)
    found: dict[str, Any] = {}
    if task.kind is TaskKind.DEAL:
        start = task.position()
        # On paper, only a deal that was found for an idea needs the cards that lead up to it.
        printed = start if task.slug else replace(start, hand=start.hand.before_pass())
        found = {"start": start, "printed": pack(printed)}
        found["partings"] = choices.partings(task, pupils)
    elif task.kind is not TaskKind.LESSON:
        found = {"positions": choices.crossroads_in(task, pupils)}
    elif lesson := site_course().lessons.get(task.slug):
        found = {"exercises": choices.exercise_results(lesson, pupils)}
    return _page("results", task, grid=Grid.of(pupils, [task]), **found)


def _deal(task: SetTask, member: Member) -> str:
    game, after = tries.try_at_deal(member, task), {}
    if game and game.finished_at:
        mine = Result.of(game.match)
        place = beside_others(mine, tries.classmates_results(member, task))
        after = {"mine": mine, "place": place, "to_do": work_of(member).to_do}
    return _page("deal", task, game=game, rules=task.position().hand.rules, **after)


def _positions(task: SetTask, member: Member) -> str:
    """The next to answer, or else how they went."""
    answers = tries.answers_of(member, task)
    left = [at + 1 for at in range(len(task.codes)) if at + 1 not in answers and not task.closed_at]
    if not (number := request.args.get("number", type=int) or next(iter(left), None)):
        return _page("answers", task, answers=answers, to_do=work_of(member).to_do)
    seated = tries.position_for(member, task, number)
    view = seated.hand.view(seated.seat)
    data = {
        "url": url_for("classes_api.answer", task_id=task.id, number=number),
        "onward": {"label": "Next" if set(left) - {number} else "Finish", "href": pupils_url(task)},
        "is_answered": number in answers,
        "text": f"{task.note} {briefing(view, seated.terms)}".strip(),
        "table": table_state(view),
    }
    return _page("position", task, number=number, data=data)


def _page(name: str, task: SetTask, **more: Any) -> str:
    return render_template(f"classes/{name}.html", task=task, classroom=task.classroom, **more)
