"""A pupil's one try at a set deal, and their first answer to a set position."""

from datetime import datetime

from sqlalchemy import select

from tutor.coach.verdict import Verdict
from tutor.course.puzzles import position_id, shipped_puzzles
from tutor.errors import NotFound, Refusal
from tutor.game.seated import SeatedHand
from tutor.play.daily_results import Result
from tutor.play.starting import Start, start_set_deal
from tutor.store.database import db, insert_if_new
from tutor.store.models import Game, Learner, Member, SetAnswer, SetTask, StoredHand, TaskKind
from tutor.store.models.games import cards_text
from tutor.store.setup import Kind, Tag
from tutor.study.answers import save_answer
from tutor.study.tasks import Task


def try_at_deal(member: Member, task: SetTask) -> Game | None:
    query = select(Game).filter_by(learner_id=member.learner_id, origin=task.id, kind=Kind.SET)
    return db.session.scalar(query)


def start_of(task: SetTask) -> Start:
    _check_open(task)
    assert task.coach_mode
    tag = Tag(task=task.id, title=task.title, goal=task.note, coach_mode=task.coach_mode)
    return start_set_deal(task.position(), task.opponents, tag)


def classmates_results(member: Member, task: SetTask) -> list[Result]:
    """Only for a pupil who has finished."""
    query = (
        select(StoredHand.score, StoredHand.shooter)
        .join(Game)
        .join(Member, Member.learner_id == Game.learner_id)
        .where(Member.class_id == task.class_id, Member.id != member.id)
        .where(Game.origin == task.id, Game.kind == Kind.SET, Game.finished_at.is_not(None))
    )
    return [Result.stored(*row) for row in db.session.execute(query)]


def answers_of(member: Member, task: SetTask) -> dict[int, SetAnswer]:
    query = select(SetAnswer).filter_by(learner_id=member.learner_id, task=task.id)
    query = query.where(SetAnswer.number <= len(task.codes)).order_by(SetAnswer.number)
    return {answer.number: answer for answer in db.session.scalars(query)}


def position_for(member: Member, task: SetTask, number: int) -> SeatedHand:
    """One that is answered can be looked at again, even once the task is closed."""
    if task.kind is TaskKind.DEAL or not 1 <= number <= len(task.codes):
        raise NotFound("not_found", "This work has no such position.")
    if task.closed_at and number not in answers_of(member, task):
        _check_open(task)
    return task.position(number)


def save_set_answer(
    learner: Learner, task: SetTask, number: int, verdict: Verdict, now: datetime
) -> bool:
    """Whether it is the first. A set puzzle also counts in the learner's own training."""
    is_first = insert_if_new(
        SetAnswer,
        learner_id=learner.id,
        task=task.id,
        number=number,
        cards=cards_text(verdict.cards),
        grade=verdict.grade,
        concept=verdict.concept,
        made_at=now,
    )
    seated = task.position(number)
    if is_first and (puzzle := shipped_puzzles().get(position_id(seated.hand.view(seated.seat)))):
        save_answer(learner, Task.of_puzzle(puzzle), verdict.is_sound, False, now)
    else:
        db.session.commit()
    return is_first


def _check_open(task: SetTask) -> None:
    if task.closed_at:
        raise Refusal("task_closed", "Your teacher has closed this work.")
