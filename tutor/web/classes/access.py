"""Who may open a class's pages, and how its forms answer."""

from collections.abc import Callable

from flask import flash, g, redirect
from flask.typing import ResponseReturnValue

from tutor.errors import NotFound, TutorError
from tutor.people.classes.roster import find_class, find_task
from tutor.store.models import Classroom, Member, SetTask
from tutor.web.errors import as_failure
from tutor.web.second_tap import once_only
from tutor.web.visitor import own

ONLY_THE_TEACHER = "Only the teacher of this class can open that."


def taught_class(class_id: str) -> Classroom:
    classroom, member = own(find_class, class_id)
    if member:
        raise NotFound("not_found", ONLY_THE_TEACHER)
    return classroom


def taught_task(task_id: str) -> SetTask:
    task, member = own(find_task, task_id)
    if member:
        raise NotFound("not_found", ONLY_THE_TEACHER)
    return task


def pupils_task(task_id: str) -> tuple[SetTask, Member]:
    task, member = own(find_task, task_id)
    if member is None:
        raise NotFound("not_found", "This is for the pupils of the class.")
    return task, member


def answer_form(
    act: Callable[[], ResponseReturnValue], page: Callable[[], str]
) -> ResponseReturnValue:
    """Safe to send twice. A refusal shows on the form's `page`, as `g.failure`."""
    try:
        return once_only(act)
    except TutorError as error:
        g.failure = error.message
        return as_failure(error, page)


def done(message: str, address: str) -> ResponseReturnValue:
    flash(message, "success")
    return redirect(address, 303)
