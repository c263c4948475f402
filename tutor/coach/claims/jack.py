"""Facts about the jack of diamonds, in a game where he counts."""

from tutor.coach.claims.text import claim
from tutor.english import counted
from tutor.game.cards import Card
from tutor.game.scoring import JACK_POINTS
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.words import card_names


@claim
def bonus() -> str:
    return f"winning the jack takes {-JACK_POINTS} off your score"


@claim
def jack_on_table() -> str:
    return "the J♦ is on this trick"


@claim
def jack_out() -> str:
    return "the J♦ is still out"


@claim
def can_catch_jack(*cards: Card) -> str:
    return f"your {card_names(cards)} could catch the J♦"


@claim
def jack_threats(cards: tuple[Card, ...]) -> str:
    """`cards` is all that the others hold above the seat's own jack."""
    if not cards:
        return "no diamond still out can beat your J♦"
    return f"the {card_names(cards)} can still beat your J♦"


@claim
def jack_guards(count: int) -> str:
    if not count:
        return "your J♦ has no other diamond to guard him"
    return f"your J♦ has only {counted(count, 'other diamond')} to guard him"


@claim
def gives_jack(seat: Seat, certain: bool) -> str:
    """`seat` is ahead in the trick; `certain` when nobody can overtake."""
    if certain:
        return f"your J♦ goes to {SEAT_NAMES[seat]}, who gets the {-JACK_POINTS} off"
    return f"your J♦ loses this trick, and its winner gets the {-JACK_POINTS} off"
