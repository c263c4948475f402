"""Proof that an exercise has `with_jack` just where the jack of diamonds changes its answer."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.course.judging import Adviser, Grades
from tutor.course.lesson import CardExercise, Exercise, Question
from tutor.course.questions import true_answers
from tutor.course.source import Fault
from tutor.game.cards import JACK, Move
from tutor.game.view import View

KEY = "with_jack"
NO_CHANGE = f'The jack of diamonds does not change the answer. Leave "{KEY}" out.'


def jack_faults(exercise: Exercise, advise: Adviser) -> Iterator[Fault]:
    view = exercise.position.view
    if not view.rules.jack_of_diamonds:
        view = replace(view, rules=replace(view.rules, jack_of_diamonds=True))
        if isinstance(exercise, Question):
            yield from _question_faults(exercise, view)
            return
        assert isinstance(exercise, CardExercise)
        if not exercise.by_rules and not any(JACK in cards for cards in view.won.values()):
            yield from _card_faults(exercise, view, advise)
            return
    if exercise.with_jack:
        yield exercise.table.fault(NO_CHANGE, KEY)


def _question_faults(question: Question, view: View) -> Iterator[Fault]:
    answers = tuple(true_answers(question.ask, view))
    if answers == (question.answer,):
        if question.with_jack:
            yield question.table.fault(NO_CHANGE, KEY)
    elif answers != question.with_jack:
        yield _wanted(question, answers, "The jack of diamonds changes the answer")


def _card_faults(exercise: CardExercise, view: View, advise: Adviser) -> Iterator[Fault]:
    """Near the boundary of sound play the author decides, as for the usual answer."""
    grades, given = Grades.of(view, exercise.opponents, advise), exercise.with_jack
    right = exercise.accept or _sound_openings(exercise, advise)
    spoilt = [move for move in right if grades.verdict(move).is_surely_unsound]
    mended = [move for move in exercise.wrong if grades.verdict(move).is_surely_sound]
    is_same = all(grades.verdict(move).is_surely_sound for move in right) and all(
        grades.verdict(move).is_surely_unsound for move in exercise.wrong
    )
    if given and is_same:
        yield exercise.table.fault(NO_CHANGE, KEY)
    elif given and grades.verdict(given).is_surely_unsound:
        yield _wanted(exercise, grades.best, f"{grades.told(given)} with the jack of diamonds")
    elif not given and (changed := spoilt + mended):
        answer = grades.best if spoilt else mended[0]
        yield _wanted(exercise, answer, f"{grades.told(changed[0])} with the jack of diamonds")


def _sound_openings(exercise: CardExercise, advise: Adviser) -> tuple[Move, ...]:
    usual = Grades.of(exercise.position.view, exercise.opponents, advise)
    return tuple(move for move in usual.moves if usual.verdict(move).is_surely_sound)


def _wanted(exercise: Exercise, answer: tuple[str, ...], why: str) -> Fault:
    return exercise.table.fault(f'{why}. Write {KEY} = "{" ".join(answer)}".', KEY)
