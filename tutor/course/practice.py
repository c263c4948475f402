"""The moments of a practice hand, and judging the learner by them.

A *moment* is a decision about which the coach names one of the lesson's concepts.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.advisor.grades import Grade
from tutor.coach.advice import Advice
from tutor.course.lesson import Practice
from tutor.english import counted
from tutor.game.words import card_names


class PracticeTry(NamedTuple):
    """The learner's first try on a turn. Turn 0 is the pass, with `cards` as in "2C 9D QS"."""

    turn: int
    cards: str
    grade: Grade
    concept: str
    best_concept: str
    helped: bool


@dataclass(frozen=True)
class GoalResult:
    """`met` is None when the moment never came."""

    moments: tuple[PracticeTry, ...]
    met: bool | None
    text: str


def is_moment(practice: Practice, advice: Advice) -> bool:
    """The advice is the lesson's idea, and some other move would be marked down."""
    matters = any(not advice.grade(move).is_sound for move in advice.evaluation.moves)
    return (matters or advice.view.is_passing) and advice.best.concept in practice.concepts


def judge_practice(practice: Practice, decisions: Sequence[PracticeTry]) -> GoalResult:
    """By the decisions alone: what the cards then did makes no difference."""
    if not practice.concepts:
        return GoalResult((), True, "You have played a whole round of Hearts. Well done!")
    moments = tuple(
        made
        for made in decisions
        if made.grade is not Grade.FORCED
        and (made.turn == 0) == practice.is_passing
        and (made.best_concept in practice.concepts or made.concept in practice.concepts)
    )
    if not moments:
        return GoalResult(
            (), None, "The moment for this idea never came. Deal another, and look out for it."
        )
    for made in moments:
        on_the_idea = made.concept in practice.concepts and not made.grade.is_sound
        if on_the_idea or made.grade.is_mistake:
            when = f"on trick {made.turn}, where you chose" if made.turn else "when you passed"
            cards = card_names(made.cards.split())
            text = f"The idea came up {when} the {cards}. The review shows why."
            return GoalResult(moments, False, f"Goal missed this time. {text}")
    chances = "your chance" if len(moments) == 1 else f"all {counted(len(moments), 'chance')}"
    text = f"Goal met: you took {chances.replace('all 2', 'both')} to use the idea."
    if any(made.helped for made in moments):
        text += " You had some help, so try once more without it."
    return GoalResult(moments, True, text)
