"""What the deal was worth, what the choices cost, and what was chance.

Figures are on the advisor's scale, moved so that without a moon they are the seat's own points.
Another's moon is then 13, and the seat's own is -13. Where the J♦ scores, it counts on top.
"""

from dataclasses import dataclass

from tutor.coach.contrast import MOON_SWING
from tutor.coach.review.choices import Tally
from tutor.coach.review.hand_review import GradedMove, HandReview
from tutor.game.cards import JACK
from tutor.game.levels import GOOD
from tutor.game.scoring import JACK_POINTS
from tutor.game.seats import SEAT_NAMES

NOTABLE_LUCK = 3.0
NOTABLE_FORGONE = 1.0


@dataclass(frozen=True)
class Luck:
    """To one decimal, so that the parts add up as printed. Lower is better.

    `choices` is what the first tries cost, and `second_tries` what thinking again changed.
    """

    start: float
    choices: float
    second_tries: float
    forgone: float
    result: float
    note: str

    @property
    def chance(self) -> float:
        return round(self.result - self.start - self.choices - self.second_tries - self.forgone, 1)


def luck_of(review: HandReview) -> Luck | None:
    """None when the seat made no move, or late in a game, when costs are not in points."""
    if not review.moves or review.moves[0].verdict.for_score:
        return None
    start, first = round(points_before(review.moves[0]), 1), round(review.tally.cost, 1)
    kept = round(Tally.of(move.as_try for move in review.choices).cost, 1)
    beyond = round(sum(map(forgone, review.choices)), 1)
    return Luck(start, first, round(kept - first, 1), beyond, result_of(review), _note(review))


def points_before(move: GradedMove) -> float:
    """The points to expect by the end of the hand, with the advice followed."""
    return move.options[0].expected + move.before.rules.scoring.fair_share


def points_after(move: GradedMove) -> float:
    return move.verdict.expected + move.before.rules.scoring.fair_share


def result_of(review: HandReview) -> float:
    hand = review.seated.hand
    return hand.margin(review.seated.seat) + hand.rules.scoring.fair_share


def luck_by_turn(review: HandReview) -> dict[int, float]:
    """How far the points to expect moved between each move and the seat's next turn."""
    later = [*map(points_before, review.moves[1:]), result_of(review)]
    return {
        move.turn: expected - points_after(move)
        for move, expected in zip(review.moves, later, strict=False)
    }


def forgone(move: GradedMove) -> float:
    """What a move gave up against weaker players, beyond the cost by which it is graded."""
    verdict = move.verdict
    beyond = points_after(move) - points_before(move) - verdict.loss
    counts = verdict.opponents != GOOD and not verdict.for_score and beyond >= NOTABLE_FORGONE
    return beyond if counts else 0.0


def bad_luck(review: HandReview) -> dict[int, str]:
    """By turn, a sentence for each sound choice after which things went clearly worse."""
    luck = luck_by_turn(review)
    return {
        move.turn: _bad_luck_sentence(review, move, luck[move.turn])
        for move in review.choices
        if move.verdict.is_sound and luck[move.turn] >= NOTABLE_LUCK
    }


def _note(review: HandReview) -> str:
    """Why a figure here differs from the scoreboard."""
    hand, seat, swing = review.seated.hand, review.seated.seat, round(MOON_SWING)
    if not hand.shooter:
        return ""
    if hand.shooter == seat:
        note = f"Your moon counts as −{swing} here: that is the ground it gains on the others."
    else:
        note = f"The moon counts as {swing} here, because two other players suffer it with you."
    return f"{note} Your J♦ takes {-JACK_POINTS} off that." if hand.jack_taker == seat else note


def _bad_luck_sentence(review: HandReview, move: GradedMove, rise: float) -> str:
    worse = f"the round looked about {rise:.0f} points worse"
    if not move.turn:
        return f"Bad luck: your pass was sound, but once the cards had changed hands {worse}."
    hand = review.seated.hand
    next_was_sound = all(
        later.verdict.is_sound for later in review.moves if later.turn == move.turn + 1
    )
    for trick in hand.tricks[move.turn - 1 : move.turn + next_was_sound]:
        points = move.view.points_in(trick.cards)
        if trick.winning.seat == move.seat != hand.shooter and points >= NOTABLE_LUCK:
            return (
                f"Bad luck: your card was sound, but you took {points} points "
                f"on trick {trick.number}."
            )
        if JACK in trick.cards and hand.jack_taker not in (None, move.seat):
            taker = SEAT_NAMES[trick.winning.seat]
            return f"Bad luck: your card was sound, but {taker} won the J♦ on trick {trick.number}."
    return f"Bad luck: your card was sound, but after the others' next cards {worse}."
