"""Making a class, who is in it, and who may see it."""

import re
import secrets
import unicodedata
from collections.abc import Callable
from datetime import datetime

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import joinedload

from tutor.errors import NotFound, Refusal, Stale
from tutor.people.classes.codes import new_code
from tutor.people.classes.limits import LONGEST_NICKNAME, LONGEST_TITLE, MOST_CLASSES, MOST_PUPILS
from tutor.people.names import checked_name, name_key
from tutor.store.database import db
from tutor.store.embedded import empty_log
from tutor.store.models import Classroom, Learner, Member, SetTask
from tutor.store.settings import locked_settings

ID = re.compile("[0-9a-f]{16}")


def new_id() -> str:
    return secrets.token_hex(8)


def create_class(teacher: Learner, name: str, now: datetime) -> Classroom:
    name = checked_name(name, LONGEST_TITLE)
    locked_settings(teacher)
    if len(classes_taught(teacher)) >= MOST_CLASSES:
        message = f"You can teach {MOST_CLASSES} classes at once. Delete one to make another."
        raise Refusal("too_many_classes", message)
    made = Classroom(id=new_id(), learner_id=teacher.id, name=name, code=new_code(), created_at=now)
    db.session.add(made)
    db.session.commit()
    return made


def change_code(classroom: Classroom) -> None:
    classroom.code = new_code()
    db.session.commit()


def delete_class(classroom: Classroom) -> None:
    """Its tasks and members go by cascade. What pupils have played stays theirs."""
    db.session.execute(delete(Classroom).filter_by(id=classroom.id))
    db.session.commit()
    empty_log()


def lock(classroom: Classroom) -> None:
    """Writing first locks the row, so that a limit holds against requests that race."""
    db.session.execute(update(Classroom).filter_by(id=classroom.id).values(name=Classroom.name))


def join(
    get_learner: Callable[[], Learner], classroom: Classroom, nickname: str, now: datetime
) -> Member:
    """Joining again changes nothing."""
    nickname = checked_name(nickname, LONGEST_NICKNAME, "nickname")
    member = admit(get_learner(), classroom, nickname, now)
    db.session.commit()
    return member


def admit(learner: Learner, classroom: Classroom, nickname: str, now: datetime) -> Member:
    lock(classroom)
    if member := member_of(learner, classroom.id):
        return member
    if classroom.learner_id == learner.id:
        raise Refusal("own_class", "You teach this class, so you cannot be a pupil in it.")
    if count_pupils(classroom) >= MOST_PUPILS:
        raise Refusal("class_full", f"This class is full: it has {MOST_PUPILS} pupils.")
    if len(memberships(learner)) >= MOST_CLASSES:
        message = f"You can be in {MOST_CLASSES} classes at once. Leave one to join another."
        raise Refusal("too_many_classes", message)
    if is_nickname_taken(classroom, nickname):
        raise Stale(
            "nickname_taken",
            "Someone in this class has that nickname. Choose another. "
            "If it is you, go back to the phone or browser that you joined with.",
        )
    member = Member(
        learner_id=learner.id,
        class_id=classroom.id,
        nickname=nickname,
        nickname_key=name_key(nickname),
        key=new_id(),
        joined_at=now,
    )
    db.session.add(member)
    return member


def is_nickname_taken(classroom: Classroom, nickname: str) -> bool:
    taken = select(Member.id).filter_by(class_id=classroom.id, nickname_key=name_key(nickname))
    return db.session.scalar(taken) is not None


def remove(member: Member) -> None:
    db.session.execute(delete(Member).filter_by(id=member.id))
    db.session.commit()


def classes_taught(learner: Learner | None) -> list[Classroom]:
    if learner is None:
        return []
    query = select(Classroom).filter_by(learner_id=learner.id)
    return list(db.session.scalars(query.order_by(Classroom.created_at, Classroom.id)))


def memberships(learner: Learner | None) -> list[Member]:
    if learner is None:
        return []
    query = select(Member).filter_by(learner_id=learner.id)
    return list(db.session.scalars(query.order_by(Member.joined_at, Member.id)))


def member_of(learner: Learner | None, class_id: str) -> Member | None:
    if learner is None:
        return None
    return db.session.scalar(select(Member).filter_by(learner_id=learner.id, class_id=class_id))


def pupils_in(classroom: Classroom) -> list[Member]:
    """By nickname, with É beside E."""
    members = db.session.scalars(select(Member).filter_by(class_id=classroom.id))
    return sorted(members, key=lambda each: unicodedata.normalize("NFD", each.nickname.casefold()))


def count_pupils(classroom: Classroom) -> int:
    return db.session.scalars(select(func.count(Member.id)).filter_by(class_id=classroom.id)).one()


def find_pupil(classroom: Classroom, pupil_id: str) -> Member:
    for member in pupils_in(classroom):
        if str(member.id) == pupil_id:
            return member
    raise NotFound("not_found", "That pupil is no longer in this class.")


def find_class(learner: Learner | None, class_id: str) -> tuple[Classroom, Member | None]:
    """With the learner's place in it, or None for its teacher. To anyone else it is not there."""
    if learner and ID.fullmatch(class_id):
        if member := member_of(learner, class_id):
            return member.classroom, member
        taught = select(Classroom).filter_by(id=class_id, learner_id=learner.id)
        if classroom := db.session.scalar(taught):
            return classroom, None
    raise NotFound("not_found", "You are not in this class, or it has been deleted.")


def find_task(learner: Learner | None, task_id: str) -> tuple[SetTask, Member | None]:
    """As `find_class`."""
    query = select(SetTask).filter_by(id=task_id).options(joinedload(SetTask.classroom))
    if learner and ID.fullmatch(task_id) and (task := db.session.scalar(query)):
        member = member_of(learner, task.class_id)
        if member or task.classroom.learner_id == learner.id:
            return task, member
    raise NotFound("not_found", "This work is no longer set, or you are not in its class.")
