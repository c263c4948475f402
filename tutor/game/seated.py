"""A hand as one seat played it, and the points from which it can be played again."""

from dataclasses import dataclass, replace

from tutor.game.hand import Hand
from tutor.game.levels import USUAL_TERMS, Terms
from tutor.game.seats import HOLD, LEARNER, SEATS, Seat, seat_after
from tutor.game.tricks import Play


@dataclass(frozen=True)
class SeatedHand:
    """A hand, whose it is, and the terms of its advice."""

    hand: Hand
    seat: Seat
    terms: Terms = USUAL_TERMS


def at_turn(seated: SeatedHand, turn: int) -> SeatedHand:
    """The hand as the seat met it on that trick; turn 0 is its first decision.

    At the pass the others keep the cards that they chose, so only the seat's own choice differs.
    """
    hand, seat = seated.hand, seated.seat
    if turn == 0 and hand.direction != HOLD:
        passes = tuple(() if by == seat else hand.passes[at] for at, by in enumerate(SEATS))
        return replace(seated, hand=replace(hand, passes=passes, plays=()))
    own_plays = [at for at, play in enumerate(hand.plays) if play.seat == seat]
    return replace(seated, hand=hand.before_play(own_plays[max(turn, 1) - 1]))


def seated_south(seated: SeatedHand) -> Hand:
    """The table turned so that the seat is the learner's."""
    return turned(seated.hand, (SEATS.index(LEARNER) - SEATS.index(seated.seat)) % 4)


def turned(hand: Hand, steps: int) -> Hand:
    """The same hand with every player moved clockwise, by 0 to 3 seats."""
    return replace(
        hand,
        deal=hand.deal[-steps:] + hand.deal[:-steps],
        scores=hand.scores[-steps:] + hand.scores[:-steps],
        passes=hand.passes[-steps:] + hand.passes[:-steps],
        plays=tuple(Play(seat_after(seat, steps), card) for seat, card in hand.plays),
    )
