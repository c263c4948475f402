"""Classes and places in them, when progress from a file or another device is added."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from sqlalchemy import delete, select, update

from tutor.errors import BadInput, Refusal
from tutor.people.classes import roster
from tutor.people.classes.codes import new_code
from tutor.people.classes.limits import LONGEST_NICKNAME, MOST_CLASSES, MOST_TASKS
from tutor.people.guests import digest
from tutor.store.database import db
from tutor.store.models import Classroom, Learner, Member, SetTask, TaskKind


def merge_classes(teacher: Learner, classes: Sequence[Classroom]) -> None:
    """Adds the classes and tasks that the teacher lacks. Raises BadInput past a limit.

    An id that is another teacher's is replaced, so that a file opens nobody else's results.
    """
    taught = {classroom.id: classroom for classroom in roster.classes_taught(teacher)}
    for read in classes:
        other_id = _copy_id(read.id, teacher.id)
        if not (kept := taught.get(read.id) or taught.get(other_id)):
            if len(taught) >= MOST_CLASSES:
                _refuse(f"you would teach more than {MOST_CLASSES} classes")
            kept = Classroom(
                id=other_id if db.session.get(Classroom, read.id) else read.id,
                learner_id=teacher.id,
                name=read.name,
                code=new_code(),
                created_at=read.created_at,
            )
            db.session.add(kept)
            taught[kept.id] = kept
        for task in list(read.tasks):
            read.tasks.remove(task)
            _merge_task(kept, task)


def _merge_task(classroom: Classroom, task: SetTask) -> None:
    other_id = _copy_id(task.id, classroom.id)
    if {task.id, other_id} & {kept.id for kept in classroom.tasks}:
        return
    lessons = {kept.slug for kept in classroom.tasks if kept.kind == TaskKind.LESSON}
    if task.kind == TaskKind.LESSON and task.slug in lessons:
        return
    if len(classroom.tasks) >= MOST_TASKS:
        _refuse(f"the class “{classroom.name}” would have more than {MOST_TASKS} tasks")
    if db.session.get(SetTask, task.id):
        task.id = other_id
    classroom.tasks.append(task)


def _copy_id(taken: str, owner: int | str) -> str:
    """The same at each import, so that a second one adds nothing."""
    return digest(f"{taken} {owner}")[:16]


def _refuse(outcome: str) -> None:
    raise BadInput("too_large", f"With this file, {outcome}. Delete some, then load it again.")


def merge_place(learner: Learner, read: Member) -> None:
    """While the file's place in a class still stands, the learner gets one beside it.

    Taking it over would hide a first try from the teacher.
    """
    if not (place := db.session.scalar(select(Member).filter_by(key=read.key))):
        return
    nicknames = (f"{place.nickname[: LONGEST_NICKNAME - 4]} {number}" for number in count(2))
    free = next(each for each in nicknames if not roster.is_nickname_taken(place.classroom, each))
    with suppress(Refusal):
        roster.admit(learner, place.classroom, free, read.joined_at)


def absorb_classes(learner: Learner, guest: Learner) -> None:
    """Of two places in one class the learner's stays, and a teacher is no pupil of their own."""
    db.session.execute(
        update(Classroom).filter_by(learner_id=guest.id).values(learner_id=learner.id)
    )
    joined = [member.class_id for member in roster.memberships(learner)]
    others = update(Member).filter_by(learner_id=guest.id).where(Member.class_id.not_in(joined))
    db.session.execute(others.values(learner_id=learner.id))
    taught = select(Classroom.id).filter_by(learner_id=learner.id)
    own = delete(Member).filter_by(learner_id=learner.id).where(Member.class_id.in_(taught))
    db.session.execute(own)
