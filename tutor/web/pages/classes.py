"""Making and running a class, and a pupil's page of it."""

from typing import Any

from flask import Blueprint, Response, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.errors import BadInput, Refusal
from tutor.people.classes import limits, roster
from tutor.people.classes.ideas import missed_ideas
from tutor.store.models import Classroom
from tutor.web.admission import dear
from tutor.web.classes.access import answer_form, done, taught_class
from tutor.web.classes.cells import KIND_NAMES
from tutor.web.classes.grid import Grid, as_csv
from tutor.web.classes.work import has_gone, work_by_class, work_of
from tutor.web.context import now
from tutor.web.network import address_for_phones, qr_picture
from tutor.web.second_tap import once_only
from tutor.web.visitor import current_account, current_learner, own

blueprint = Blueprint("classes", __name__, url_prefix="/classes")
blueprint.add_app_template_filter(KIND_NAMES.__getitem__, "kind_name")
blueprint.add_app_template_global(has_gone)
blueprint.add_app_template_global(lambda: limits, "class_limits")


@blueprint.app_template_global()
def teaches() -> bool:
    return bool(roster.classes_taught(current_learner()))


@blueprint.get("")
def index() -> str:
    learner = current_learner()
    taught = [(each, roster.count_pupils(each)) for each in roster.classes_taught(learner)]
    return render_template("classes/index.html", joined=work_by_class(learner), taught=taught)


@blueprint.post("")
def create() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        if not (account := current_account()):
            raise Refusal("needs_account", "To teach a class, sign in or make an account first.")
        made = roster.create_class(account.learner, request.form.get("name", ""), now())
        return redirect(url_for(".show", class_id=made.id), 303)

    return answer_form(act, index)


@blueprint.get("/<class_id>")
def show(class_id: str) -> str:
    classroom, member = own(roster.find_class, class_id)
    if member:
        return render_template("classes/pupil.html", classroom=classroom, work=work_of(member))
    grid = Grid.of(roster.pupils_in(classroom), classroom.tasks)
    return render_template(
        "classes/teacher.html",
        classroom=classroom,
        grid=grid,
        ideas=missed_ideas(grid.pupils, grid.tasks),
        way_in=None if grid.pupils and grid.tasks else _way_in(classroom),
    )


@blueprint.get("/<class_id>/invite")
def invite(class_id: str) -> str:
    classroom = taught_class(class_id)
    pupils = roster.pupils_in(classroom)
    return render_template(
        "classes/invite.html", classroom=classroom, pupils=pupils, **_way_in(classroom)
    )


def _way_in(classroom: Classroom) -> dict[str, Any]:
    """No QR is shown that would lead a phone to itself."""
    hosting = current_app.config["HOSTING"]
    site = address_for_phones(hosting, request.host_url)
    path = url_for("class_joining.invitation", code=classroom.code)
    qr = site and qr_picture(site + path)
    return {"site": site, "qr": qr, "is_hosted": hosting.is_hosted}


@blueprint.get("/<class_id>/results.csv")
@dear
def spreadsheet(class_id: str) -> Response:
    classroom = taught_class(class_id)
    return Response(
        as_csv(Grid.of(roster.pupils_in(classroom), classroom.tasks)),
        mimetype="text/csv",
        headers={"Content-Disposition": f'attachment; filename="class-{now():%Y-%m-%d}.csv"'},
    )


@blueprint.get("/<class_id>/manage")
def manage(class_id: str) -> str:
    classroom = taught_class(class_id)
    pupils = roster.pupils_in(classroom)
    return render_template("classes/manage.html", classroom=classroom, pupils=pupils)


@blueprint.post("/<class_id>/code")
def change_code(class_id: str) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        roster.change_code(classroom := taught_class(class_id))
        message = f"The new code is {classroom.code}. Your pupils stay in the class."
        return done(message, url_for(".manage", class_id=class_id))

    return once_only(act)


@blueprint.post("/<class_id>/pupils/<pupil_id>/remove")
def remove(class_id: str, pupil_id: str) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        roster.remove(pupil := roster.find_pupil(taught_class(class_id), pupil_id))
        message = f"“{pupil.nickname}” is removed. To keep them out, change the code too."
        return done(message, url_for(".manage", class_id=class_id))

    return once_only(act)


@blueprint.post("/<class_id>/leave")
def leave(class_id: str) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        if member := own(roster.find_class, class_id)[1]:
            roster.remove(member)
            return done("You have left the class. Your progress stays yours.", url_for(".index"))
        raise Refusal("own_class", "You teach this class, so you can only delete it.")

    return once_only(act)


@blueprint.post("/<class_id>/delete")
def delete(class_id: str) -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        classroom = taught_class(class_id)
        if not request.form.get("sure"):
            raise BadInput("not_sure", "Tick the box to show that you are sure.")
        roster.delete_class(classroom)
        return done("The class is deleted. Your pupils keep their progress.", url_for(".index"))

    return once_only(act)
