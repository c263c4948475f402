"""What is only likely, each with the clue that a player at the table could have seen."""

from tutor.coach.facts import Fact, fact
from tutor.coach.situation import CATCHERS, Situation
from tutor.game.cards import CLUBS, DIAMONDS, QUEEN, SPADES, Suit, in_suit, suit_of
from tutor.game.seats import Seat, receives_from

UNLIKELY = 0.15
LIKELY_VOID = 0.25


def short_after_the_pass(at: Situation, suit: Suit) -> Fact | None:
    """The giver is still to play, and may have passed to be rid of this suit."""
    giver = receives_from(at.view.seat, at.view.direction)
    given = in_suit(at.view.received, suit)
    if suit not in (CLUBS, DIAMONDS) or not given or giver not in at.behind:
        return None
    if giver in at.void_behind(suit) or at.times_led(suit) > len(given):
        return None
    is_likely = 1 - at.chance_holds(giver, at.out[suit]) >= LIKELY_VOID
    return fact("passed_you_suit", seat=giver, given=given, suit=suit) if is_likely else None


def queen_unlikely_behind(at: Situation) -> Fact | None:
    """Each seat still to play that could have her has let a chance to be rid of her go by."""
    seats = at.queen_behind
    tricks = [_trick_she_was_spared(at, seat) for seat in seats]
    if not seats or not all(tricks):
        return None
    if sum(at.chance_holds(seat, [QUEEN]) for seat in seats) > UNLIKELY:
        return None
    return fact("spared_the_queen", seats=seats, trick=None if seats[1:] else tricks[0])


def _trick_she_was_spared(at: Situation, seat: Seat) -> int:
    for trick in at.view.tricks[:0:-1]:
        for place, play in enumerate(trick.plays):
            is_under = trick.suit == SPADES and set(CATCHERS) & set(trick.cards[:place])
            if play.seat == seat and (is_under or suit_of(play.card) != trick.suit):
                return trick.number
    return 0
