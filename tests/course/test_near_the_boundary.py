"""Moves that other weights might grade either way. Their losses are set here, so none can."""

from dataclasses import replace

import pytest

from tests.course.test_checking import EXAMPLE, advise, shipped
from tutor.advisor.grades import Grade
from tutor.course.attempts import NEAR_MISS, reply_to_move
from tutor.course.checking import exercise_faults, sound_cards
from tutor.course.parsing import read_lesson

CLEAR, JUST_SOUND, JUST_UNSOUND = (0.1, Grade.GOOD), (0.4, Grade.GOOD), (0.7, Grade.INACCURACY)
UNSOUND, WITHIN_ERROR = (1.1, Grade.INACCURACY), (1.1, Grade.GOOD)
# The 4♠ is neither accepted nor explained.
THREE_SPADES = EXAMPLE.replace("AH 3S KS", "3S 4S KS").replace("2S 4S 5S", "2S AH 5S")


class Regraded:
    """The coach's advice, with another loss and grade for some cards."""

    def __init__(self, view, losses):
        self.advice, self.losses = advise(view), losses
        self.evaluation = self.advice.evaluation

    def verdict(self, move):
        real = self.advice.verdict(move)
        loss, grade = self.losses.get(move[0], (real.loss, real.grade))
        return replace(real, loss=loss, grade=grade)


def judge_with(losses):
    return lambda view, move: Regraded(view, losses).verdict(move)


@pytest.fixture
def exercise_in(tmp_path):
    def read(text, name="under"):
        (tmp_path / "mine.md").write_text(text, encoding="utf-8")
        return read_lesson(tmp_path / "mine.md").exercises[name]

    return read


def test_an_unlisted_card_passes_if_it_is_sound_and_gets_a_reason_of_its_own(exercise_in):
    exercise = exercise_in(THREE_SPADES.replace("Your 3♠ stays", "Your {card} stays"))
    reply = reply_to_move(exercise, [], ("4S",), judge_with({"4S": JUST_SOUND}))
    assert reply.outcome == "right" and reply.view.plays[-1] == ("S", "4S")
    assert reply.verdict.cards == ("4S",) and reply.text == "The lesson's card is the 3♠."


def test_an_unlisted_card_that_is_just_unsound_gets_the_coachs_reason(exercise_in):
    exercise, judge = exercise_in(THREE_SPADES), judge_with({"4S": JUST_UNSOUND})
    reply = reply_to_move(exercise, [], ("4S",), judge)
    assert (reply.outcome, reply.verdict) == ("wrong", judge(exercise.position.view, ("4S",)))


def test_a_listed_card_gets_the_lessons_answer_whatever_its_grade(exercise_in):
    exercise, judge = exercise_in(EXAMPLE), judge_with({"3S": JUST_UNSOUND, "KS": JUST_SOUND})
    outcomes = [reply_to_move(exercise, [], (card,), judge).outcome for card in ("3S", "KS")]
    assert outcomes == ["right", "wrong"]


def test_cards_that_are_just_sound_but_miss_the_goal_are_not_called_right(exercise_in):
    exercise = exercise_in(shipped("ducking").replace("wrong.3H =", "# ", 1), "two-tricks")
    judge = judge_with({"3H": JUST_SOUND})
    assert reply_to_move(exercise, [], ("3H",), judge).outcome == "go-on"
    reply = reply_to_move(exercise, ["3H"], ("KH",), judge)
    assert (reply.outcome, reply.text) == ("missed", NEAR_MISS)


@pytest.mark.parametrize(
    ("losses", "problem"),
    [
        ({}, None),
        ({"4S": JUST_UNSOUND}, None),
        ({"4S": CLEAR}, "must be accepted"),
        ({"3S": JUST_UNSOUND}, None),
        ({"3S": WITHIN_ERROR}, None),
        ({"3S": UNSOUND}, "cannot be accepted"),
        ({"KS": UNSOUND}, None),
        ({"KS": JUST_UNSOUND}, "must be a clear mistake"),
        ({"KS": WITHIN_ERROR}, "must be a clear mistake"),
        ({"KS": CLEAR}, "is not wrong"),
    ],
)
def test_the_checker_leaves_the_boundary_to_the_author(exercise_in, losses, problem):
    losses = {"4S": JUST_SOUND} | losses
    faults = exercise_faults(exercise_in(THREE_SPADES), lambda view: Regraded(view, losses))
    said = " ".join(map(str, faults))
    assert problem in said if problem else not said


@pytest.mark.parametrize(("loss", "cards"), [(JUST_SOUND, {"KH"}), (CLEAR, {"KH", "3H"})])
def test_only_surely_sound_lines_have_to_meet_a_goal(exercise_in, loss, cards):
    view = exercise_in(shipped("ducking"), "two-tricks").position.view
    assert set(sound_cards(Regraded(view, {"3H": loss}))) == cards
