"""Pieces of the sentences that say why a turn was a chance."""

from tutor.coach.situation import Situation
from tutor.english import counted
from tutor.game.cards import Suit
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.words import SUIT_NAMES, card_name


def suit_name(suit: Suit) -> str:
    return f"{SUIT_NAMES[suit]}s"


def top_card(at: Situation) -> str:
    """As in "East's J♦"."""
    assert at.top
    return f"{SEAT_NAMES[at.top.seat]}'s {card_name(at.top.card)}"


def guards(at: Situation, noun: str = "guard") -> str:
    return counted(len(at.guards), noun) if at.guards else f"no {noun}s"


def has_every_point(at: Situation, seat: Seat) -> str:
    points = at.view.penalties[seat]
    return f"{SEAT_NAMES[seat]} had {'every' if points > 1 else 'the only'} point so far"
