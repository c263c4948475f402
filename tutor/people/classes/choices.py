"""Who chose what: at each position of a task, and at each exercise of a set lesson."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import contains_eager

from tutor.advisor.grades import Grade
from tutor.course.lesson import Exercise, Lesson
from tutor.game.cards import Move
from tutor.game.hand import Hand
from tutor.game.seated import SeatedHand
from tutor.game.seats import LEARNER
from tutor.people.classes.standings import is_try_at
from tutor.store.database import db
from tutor.store.models import (
    Decision,
    ExerciseProgress,
    FirstTry,
    Game,
    Member,
    SetAnswer,
    SetTask,
    StoredHand,
    TaskKind,
)


class Choice(NamedTuple):
    cards: Move
    grade: Grade
    pupils: list[Member]


@dataclass
class Crossroads:
    """A position, and the first tries of all who met it.

    `step` is its turn in a deal, or else its number in the task.
    """

    seated: SeatedHand
    step: int
    by_move: dict[Move, Choice] = field(default_factory=dict)

    @property
    def choices(self) -> list[Choice]:
        """The most popular first."""
        return sorted(self.by_move.values(), key=lambda choice: -len(choice.pupils))

    @property
    def pupils(self) -> list[Member]:
        return [pupil for choice in self.by_move.values() for pupil in choice.pupils]

    def add(self, pupil: Member, cards: str, grade: str) -> None:
        move = tuple(cards.split())
        self.by_move.setdefault(move, Choice(move, Grade(grade), [])).pupils.append(pupil)


def crossroads_in(task: SetTask, members: Sequence[Member]) -> list[Crossroads]:
    """By step. In a deal, those who choose alike get the same replies, and so meet again."""
    if task.kind is not TaskKind.DEAL:
        return _at_positions(task, members)
    start, met = task.position(), dict[Hand, Crossroads]()
    for pupil, before, turn, cards, grade in _first_tries(task, members):
        if before not in met:
            met[before] = Crossroads(replace(start, hand=before), turn)
        met[before].add(pupil, cards, grade)
    return sorted(met.values(), key=lambda each: (each.step, -len(each.pupils)))


def partings(task: SetTask, members: Sequence[Member]) -> list[Crossroads]:
    """Where pupils who had played a deal alike chose differently, the earliest first."""
    return [each for each in crossroads_in(task, members) if len(each.by_move) > 1]


def rounds_at(task: SetTask, members: Sequence[Member]) -> list[tuple[Member, StoredHand]]:
    """A round that came from a file counts only if it has the task's own cards and rules."""
    dealt = task.position().hand.before_pass()
    query = select(StoredHand).join(Game).options(contains_eager(StoredHand.game))
    query = query.where(is_try_at([member.learner_id for member in members], [task]))
    by_learner = {
        each.learner_id: each for each in db.session.scalars(query) if each.dealt == dealt
    }
    return [
        (each, by_learner[each.learner_id]) for each in members if each.learner_id in by_learner
    ]


def _first_tries(
    task: SetTask, members: Sequence[Member]
) -> Iterator[tuple[Member, Hand, int, str, str]]:
    """A sealed round has no first tries until its end. There, each move that stands is one."""
    rounds = rounds_at(task, members)
    ids = [stored.id for _, stored in rounds]
    made = select(Decision.hand_id, Decision.turn, Decision.cards, Decision.verdict["grade"])
    tried = select(FirstTry.hand_id, FirstTry.turn, FirstTry.cards, FirstTry.grade)
    firsts = {
        (hand_id, turn): (cards, grade)
        for query in (
            made.where(Decision.hand_id.in_(ids), ~Decision.by_coach),
            tried.where(FirstTry.hand_id.in_(ids)),
        )
        for hand_id, turn, cards, grade in db.session.execute(query)
    }
    for pupil, stored in rounds:
        for before in _positions_in(stored.hand):
            turn = before.view(LEARNER).turn_number
            if first := firsts.get((stored.id, turn)):
                yield pupil, before, turn, *first


def _positions_in(hand: Hand) -> Iterator[Hand]:
    """With the one in play, where a first try may have been stopped."""
    yield from (before for before, _ in hand.decisions(LEARNER))
    if not hand.is_over:
        yield hand


def _at_positions(task: SetTask, members: Sequence[Member]) -> list[Crossroads]:
    query = select(SetAnswer).filter_by(task=task.id)
    query = query.where(SetAnswer.learner_id.in_([member.learner_id for member in members]))
    answers = {(each.learner_id, each.number): each for each in db.session.scalars(query)}
    found = [Crossroads(task.position(at + 1), at + 1) for at in range(len(task.codes))]
    for crossroads in found:
        for pupil in members:
            if answer := answers.get((pupil.learner_id, crossroads.step)):
                crossroads.add(pupil, answer.cards, answer.grade)
    return found


class ExerciseResult(NamedTuple):
    """Who was `right` at the first try, who got there `later`, and who has `not_yet`."""

    exercise: Exercise
    right: list[Member]
    later: list[Member]
    not_yet: list[Member]


def exercise_results(lesson: Lesson, members: Sequence[Member]) -> list[ExerciseResult]:
    query = select(ExerciseProgress).filter_by(lesson=lesson.slug)
    query = query.where(ExerciseProgress.learner_id.in_([each.learner_id for each in members]))
    rows = {(row.learner_id, row.exercise): row for row in db.session.scalars(query)}
    results = [ExerciseResult(exercise, [], [], []) for exercise in lesson.exercises.values()]
    for exercise, right, later, not_yet in results:
        for pupil in members:
            if row := rows.get((pupil.learner_id, exercise.name)):
                (right if row.right_first_time else later if row.solved_at else not_yet).append(
                    pupil
                )
    return results
