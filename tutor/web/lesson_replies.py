"""What is said in an exercise: the lesson's own words, or the coach's in the learner's voice."""

from typing import NotRequired, TypedDict

from tutor.coach.pupil import Pupil
from tutor.coach.said import Said
from tutor.coach.telling import explain
from tutor.coach.verdict import Verdict
from tutor.course.markup import marked
from tutor.game.cards import Card
from tutor.game.seats import Seat

NOTHING = Said()


class WordsJson(TypedDict):
    """`more` waits behind "Why?"."""

    text: str
    cards: list[Card]
    seats: list[Seat]
    more: NotRequired["WordsJson"]


def lessons_words(text: str) -> WordsJson:
    return _joined(marked(text))


def coachs_words(
    verdict: Verdict, pupil: Pupil, before: Said = NOTHING, after: Said = NOTHING
) -> WordsJson:
    told = explain(verdict, pupil)
    words = _joined(before, told.said, after)
    if told.more:
        words["more"] = _joined(before, told.more.said, after)
    return words


def _joined(*parts: Said) -> WordsJson:
    return {
        "text": " ".join(part.words for part in parts if part.words),
        "cards": [card for part in parts for card in part.cards],
        "seats": [seat for part in parts for seat in part.seats],
    }
