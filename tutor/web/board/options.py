"""A move that could be made on the board, with all that the coach says of it."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from tutor.advisor.grades import Grade
from tutor.coach.prompting import NO_COST_BELOW, advise
from tutor.coach.pupil import Pupil
from tutor.coach.telling import cost_in_words, explain, miss
from tutor.coach.told import ToldJson
from tutor.coach.verdict import Chances, Verdict
from tutor.game.cards import Move
from tutor.game.words import card_names

A_LITTLE = 1.5


class Mark(TypedDict):
    """A move's place in the strip. Luck is above 0 when it was bad."""

    grade: Grade
    cost: float
    cost_words: str
    is_new_idea: NotRequired[bool]
    luck: NotRequired[float]
    luck_words: NotRequired[str]
    note: NotRequired[str]


class Option(TypedDict):
    """`miss` is what a move that is not sound is told where a better one is to be found."""

    cards: Move
    mark: Mark
    expected: float
    chances: Chances | None
    told: ToldJson
    miss: ToldJson | None


class Choices(TypedDict):
    """The advice is the first option."""

    options: list[Option]
    advice: ToldJson


def choices_of(options: Sequence[Verdict], pupil: Pupil) -> Choices:
    return {
        "options": [option_of(verdict, pupil) for verdict in options],
        "advice": advise(options[0], pupil).to_json(),
    }


def option_of(verdict: Verdict, pupil: Pupil) -> Option:
    told = explain(verdict, pupil).about(card_names(verdict.cards)).marking(verdict.cards)
    return {
        "cards": verdict.cards,
        "mark": mark_of(verdict, pupil),
        "expected": verdict.expected,
        "chances": verdict.chances,
        "told": told.to_json(),
        "miss": None if verdict.is_sound else miss(verdict, pupil).to_json(),
    }


def mark_of(verdict: Verdict, pupil: Pupil) -> Mark:
    words = cost_of(verdict.loss, verdict.for_score, pupil)
    return {"grade": verdict.grade, "cost": verdict.loss, "cost_words": words}


def cost_of(loss: float, for_score: bool, pupil: Pupil) -> str:
    if loss < NO_COST_BELOW:
        return "nothing"
    if not for_score:
        return cost_in_words(loss, pupil)
    if pupil.is_plain:
        return f"{'a little' if loss < A_LITTLE else 'some'} of your chance to win"
    return f"{loss:.1f}, counting the chance to win"
