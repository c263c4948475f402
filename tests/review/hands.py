"""Finished hands for the review's tests, with real verdicts or written ones."""

from functools import cache
from pathlib import Path

from tests.positions import states
from tutor.advisor.budget import QUICK
from tutor.advisor.grades import Grade
from tutor.coach.coach import Coach
from tutor.coach.review.hand_review import GradedMove, HandReview, review_hand
from tutor.coach.verdict import Verdict
from tutor.formats.hand_text import parse_hand
from tutor.game.legality import legal_cards
from tutor.game.seated import SeatedHand
from tutor.game.seats import SEATS

SAMPLE_FILE = Path(__file__).parents[1] / "formats" / "hand.txt"
SAMPLE = SAMPLE_FILE.read_text()
COACH = Coach(QUICK)


def finished(seed, **how):
    *_, hand = states(seed, **how)
    return SeatedHand(hand, SEATS[seed // 4 % 4])


@cache
def real_review(seed):
    return review_hand(finished(seed), COACH.advise_on)


def written_review(changes=None, seated=None, expected=lambda turn: 0.0, first_tries=()):
    """Every choice is "best", but for `changes`: {turn: (grade, loss, concept)}."""
    seated = seated or parse_hand(SAMPLE)
    moves = []
    for before, cards in seated.hand.decisions(seated.seat):
        view = before.view(seated.seat)
        turn = view.turn_number
        plain = ("best" if len(legal_cards(view)) > 1 else "forced", 0.0, "level")
        grade, loss, concept = (changes or {}).get(turn, plain)
        best = Verdict(cards, Grade.BEST, 0.0, 0.0, "level", "", "", expected=expected(turn))
        made = Verdict(
            cards, Grade(grade), loss, 0.0, concept, "", "", expected=expected(turn) + loss
        )
        moves.append(GradedMove(before, seated.seat, made, (best, made)))
    tried = {move.turn: move.as_try for move in moves} | {each.turn: each for each in first_tries}
    return HandReview(seated, tuple(moves), tuple(tried.values()))
