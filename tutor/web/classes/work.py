"""A pupil's list of set work."""

from typing import NamedTuple

from flask import url_for

from tutor.course.catalogue import site_course
from tutor.people.classes.roster import memberships
from tutor.people.classes.standings import standings
from tutor.store.models import Learner, Member, SetTask, TaskKind
from tutor.web.classes.cells import Cell, cell_of
from tutor.web.context import now


class Work(NamedTuple):
    task: SetTask
    cell: Cell
    href: str


class ClassWork(NamedTuple):
    """`to_do` has what is begun first. `past` is what is done or closed, the latest first."""

    member: Member
    to_do: list[Work]
    past: list[Work]


def work_by_class(learner: Learner | None) -> list[ClassWork]:
    return list(map(work_of, memberships(learner)))


def work_of(member: Member) -> ClassWork:
    tasks = [task for task in member.classroom.tasks if not has_gone(task)]
    found, work = standings([member], tasks, now()), ClassWork(member, [], [])
    for task in tasks:
        standing = found.get((member.learner_id, task.id))
        # That they may be stuck is for the teacher to wonder.
        cell = cell_of(task.kind, standing and standing._replace(is_stuck=False))
        is_past = task.closed_at or (standing and standing.is_done)
        (work.past if is_past else work.to_do).append(Work(task, cell, pupils_url(task)))
    work.past.reverse()
    work.to_do.sort(key=lambda each: each.cell.state != "begun")
    return work


def pupils_url(task: SetTask) -> str:
    if task.kind is TaskKind.LESSON:
        return url_for("lessons.lesson", slug=task.slug, back=f"/classes/{task.class_id}")
    return url_for("class_work.show", task_id=task.id)


def has_gone(task: SetTask) -> bool:
    """A teacher's own lesson goes when its file does."""
    return task.kind is TaskKind.LESSON and task.slug not in site_course().lessons
