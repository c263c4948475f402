"""The teacher's forms that set work."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.coach.catalogue import CONCEPTS
from tutor.course.catalogue import site_course
from tutor.course.puzzles import shipped_puzzles, theme_names
from tutor.days import day_of
from tutor.english import counted
from tutor.errors import BadInput, NotFound
from tutor.formats.share_code import pack, unpack
from tutor.game.rule_sets import RULE_SETS
from tutor.game.rules import TARGETS
from tutor.game.seated import SeatedHand
from tutor.game.seats import LEARNER
from tutor.people.classes import dealing, tasks
from tutor.people.classes.roster import classes_taught
from tutor.play.reviews import latest_rounds
from tutor.play.sharing import kept_back_for
from tutor.store.database import db
from tutor.store.models import Classroom, SetTask, StoredHand, TaskKind
from tutor.store.settings import settings_of
from tutor.web.classes import forms
from tutor.web.classes.access import answer_form, done, taught_class
from tutor.web.context import analyst, now, services
from tutor.web.course_path import course_path
from tutor.web.training_words import AREA_NAMES, briefing
from tutor.web.visitor import current_learner

KINDS = "any(deal, lesson, puzzles, position)"
ROUNDS_OFFERED = 15
ONE_ROUND_SETS = [each for each in RULE_SETS if forms.for_one_round(each.rules) == each.rules]

blueprint = Blueprint("class_setting", __name__, url_prefix=f"/classes/set/<{KINDS}:kind>")


@blueprint.get("")
def form(kind: str) -> str:
    """From the board, `code` is the position and no class is named yet."""
    taught = classes_taught(current_learner())
    if not (named := request.values.get("class")) and not taught:
        raise NotFound("not_found", "To set work, first make a class.")
    classroom = taught_class(named) if named else taught[-1]
    offer = {"deal": _deals, "lesson": _lessons, "puzzles": _puzzles, "position": _position}[kind]
    return render_template(
        f"classes/set_{kind}.html",
        kind=kind,
        classroom=classroom,
        classes=[] if "class" in request.args else taught,
        **offer(classroom),
    )


@blueprint.post("")
def submit(kind: str) -> ResponseReturnValue:
    classroom = taught_class(request.values.get("class", ""))

    def act() -> ResponseReturnValue:
        db.session.close()
        made, typed = _tasks_from_form(TaskKind(kind)), request.form
        tasks.set_work(classroom, made, typed.get("title", ""), typed.get("note", ""), now())
        what = f"{counted(len(made), 'task')} are" if made[1:] else f"“{made[0].title}” is"
        return done(f"{what} set.", url_for("classes.show", class_id=classroom.id))

    return answer_form(act, lambda: form(kind))


def _tasks_from_form(kind: TaskKind) -> list[SetTask]:
    sent = request.form
    if kind is TaskKind.DEAL:
        return forms.deal_tasks(services(), sent)
    if kind is TaskKind.LESSON:
        return tasks.lesson_tasks(sent.getlist("lesson"))
    if kind is TaskKind.POSITION:
        asked_for = unpack(request.values.get("code", ""))
        return [tasks.position_task(asked_for, is_imagined="imagined" in request.values)]
    asked, theme = forms.form_as(forms.PuzzlesForm, sent), sent.get("theme", "")
    return [tasks.puzzles_task(analyst(), theme, asked.count, asked.difficulty, services().rng)]


def _deals(_: Classroom) -> dict[str, Any]:
    code = request.args.get("code")
    rules = unpack(code).hand.rules if code else settings_of(current_learner()).rules
    asked = forms.DealForm("played" if code else "random")
    if rules.pass_order == "none":
        asked.direction = "hold"
    if request.form:
        with suppress(BadInput):
            asked, rules = forms.form_as(forms.DealForm, request.form), forms.rules_in(request.form)
    return {
        "asked": asked,
        "rules": forms.for_one_round(rules),
        "rule_sets": ONE_ROUND_SETS,
        "targets": TARGETS,
        "ideas": dealing.ideas(),
        "from_board": code,
        "rounds": list(_own_rounds()),
    }


def _own_rounds() -> Iterator[tuple[StoredHand, str]]:
    learner = current_learner()
    for stored in latest_rounds(learner, ROUNDS_OFFERED) if learner else ():
        if not kept_back_for(stored.game, day_of(now())):
            yield stored, pack(SeatedHand(stored.hand, LEARNER))


def _lessons(classroom: Classroom) -> dict[str, Any]:
    already = {task.slug for task in classroom.tasks if task.kind is TaskKind.LESSON}
    return {"path": course_path(site_course(), None), "already": already}


def _puzzles(_: Classroom) -> dict[str, Any]:
    themes = [theme for puzzle in shipped_puzzles().values() for theme in puzzle.themes]
    areas: dict[str, list[tuple[str, str, int]]] = {}
    for slug, name in theme_names().items():
        area = AREA_NAMES[CONCEPTS[slug].area] if slug in CONCEPTS else "Expert ideas"
        areas.setdefault(area, []).append((slug, name, themes.count(slug)))
    asked = forms.PuzzlesForm()
    with suppress(BadInput):
        asked = forms.form_as(forms.PuzzlesForm, request.form)
    return {"areas": areas, "asked": asked}


def _position(_: Classroom) -> dict[str, Any]:
    if not (code := request.values.get("code")):
        return {}
    seated = tasks.position_to_set(unpack(code))
    view = seated.hand.view(LEARNER)
    return {"view": view, "briefing": briefing(view, seated.terms)}
