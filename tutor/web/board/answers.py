"""The board's answers that bring a line of play, or a changed advice, with them."""

from collections.abc import Container
from dataclasses import replace
from operator import attrgetter
from typing import NotRequired, TypedDict

from tutor.advisor.grades import GOOD_BELOW
from tutor.coach.pupil import Pupil
from tutor.coach.review.comparison import Comparison, named
from tutor.coach.review.hand_review import HandReview
from tutor.coach.review.hindsight import Hindsight, Way
from tutor.coach.review.hindsight_words import tell_hindsight
from tutor.coach.said import Said
from tutor.coach.told import Told, ToldJson, Tone
from tutor.coach.verdict import Assessment, Chances, Verdict
from tutor.english import listed
from tutor.game.assuming import Assumed
from tutor.game.cards import Move
from tutor.game.hand import Hand
from tutor.game.seated import SeatedHand
from tutor.game.seats import SEAT_NAMES
from tutor.game.view import View
from tutor.game.words import card_names
from tutor.web.board.lines import Line, line_of
from tutor.web.board.options import cost_of
from tutor.web.charts import number


class Branch(TypedDict):
    """`takers` says who won each trick, and what."""

    name: str
    line: Line
    takers: list[str]


class Shown(TypedDict):
    """`branches` are the worse move's and then the better one's, or none."""

    told: ToldJson
    branches: list[Branch]
    parting: NotRequired[int]


class Stopping(TypedDict):
    """Where there was a way, `line` takes it on trick `turn`."""

    told: ToldJson
    line: NotRequired[Line]
    turn: NotRequired[int]
    against: NotRequired[str]


class Prospect(TypedDict):
    cards: Move
    points: str
    chances: Chances | None


class Supposed(TypedDict):
    """The first of `prospects` is the advice under the supposition."""

    told: ToldJson
    prospects: list[Prospect]


def shown(found: Comparison, seated: SeatedHand, pupil: Pupil) -> Shown:
    told = Told(found.how_often, Said(found.story), Tone.HINT).to_json()
    if not found.lines:
        return {"told": told, "branches": []}

    def branch(move: Move, hand: Hand, rank: str) -> Branch:
        return {
            "name": f"{rank} pass" if move[1:] else f"After {named(move)}",
            "line": line_of(HandReview(replace(seated, hand=hand), ()), pupil),
            "takers": [found.taken(hand, trick) for trick in hand.tricks],
        }

    _, punished, spared = found.lines
    branches = [branch(found.move, punished, "That"), branch(found.other, spared, "Coach's")]
    return {"told": told, "branches": branches, "parting": found.parting}


def stopping(found: Hindsight, review: HandReview, pupil: Pupil) -> Stopping:
    told = tell_hindsight(found, review).to_json()
    if not (escape := found.shown):
        return {"told": told}
    return {
        "told": told,
        "line": line_of(HandReview(replace(review.seated, hand=escape.ending), ()), pupil),
        "turn": escape.turn,
        "against": "with a slip" if escape.way is Way.BY_A_SLIP else "against good play",
    }


def supposed(
    assumed: Assumed,
    found: Assessment,
    usual: Verdict,
    marked_down: Container[Move],
    view: View,
    pupil: Pupil,
) -> Supposed:
    """Figures only. The coach's grades and reasons are about what can be known.

    `usual` is how the usual advice now fares, and `marked_down` are the moves usually unsound.
    """
    seats = dict.fromkeys(seat for _, seat in assumed)
    holdings = listed(
        f"{SEAT_NAMES[seat]} has the {card_names(card for card, by in assumed if by == seat)}"
        for seat in seats
    )
    verb, old, best = "pass" if view.is_passing else "play", card_names(usual.cards), found.best
    loss = usual.loss if usual.for_score else usual.expected - best.expected
    if loss < GOOD_BELOW:
        best, title = usual, f"If {holdings}, you can still {verb} the {old}."
        level = (each for each in found.options if each.expected - best.expected < GOOD_BELOW)
        words = "Knowing that does not change the advice."
        if freed := next((each for each in level if each.cards in marked_down), None):
            words = f"Knowing that, the {card_names(freed.cards)} would do as well."
    else:
        title = f"If {holdings}, {verb} the {card_names(best.cards)}."
        words = (
            f"Without knowing that, the coach would {verb} the {old}. "
            f"That now costs {cost_of(loss, usual.for_score, pupil)}."
        )
    rest = sorted((each for each in found.options if each is not best), key=attrgetter("expected"))
    share = view.rules.scoring.fair_share
    return {
        "told": Told(title, Said(words, best.cards, tuple(seats)), Tone.HINT).to_json(),
        "prospects": [
            {"cards": each.cards, "points": number(each.expected + share), "chances": each.chances}
            for each in (best, *rest)
        ],
    }
