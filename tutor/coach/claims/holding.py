"""Facts about the seat's own cards, and about the cards that are still out."""

from tutor.coach.claims.text import claim
from tutor.english import counted, listed
from tutor.game.cards import Card, Move, Suit, suit_of
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.words import SUIT_NAMES, card_name, card_names

MOST_CARDS_NAMED = 3


@claim
def your(*cards: Card) -> str:
    return f"your {card_names(cards)}"


@claim
def the(*cards: Card) -> str:
    """Cards of one's own, where "your" would be clumsy."""
    return f"the {card_names(cards)}"


@claim
def only_legal(card: Card) -> str:
    return f"the {card_name(card)} is the only card you may play"


@claim
def same_in_effect(cards: tuple[Card, ...]) -> str:
    return f"no card still in play comes between your {card_names(cards)}"


@claim
def no_points_left() -> str:
    return "every card that scores has been taken"


@claim
def leaves(cards: Move, suit: Suit, count: int) -> str:
    """What is left of a suit once `cards` have gone."""
    name = SUIT_NAMES[suit]
    left = {0: f"no {name}s", 1: f"just one {name}"}.get(count, counted(count, name))
    return f"the {card_names(cards)} leaves you {left}"


@claim
def long_suit(suit: Suit, count: int) -> str:
    return f"your {count} {SUIT_NAMES[suit]}s"


@claim
def lowest_of_suit(card: Card) -> str:
    return f"the {card_name(card)} is your lowest {SUIT_NAMES[suit_of(card)]}"


@claim
def has_below(card: Card, lower: tuple[Card, ...]) -> str:
    """`lower` is all of the seat's cards of the suit below `card`."""
    name, suit = card_name(card), SUIT_NAMES[suit_of(card)]
    if not lower:
        return f"your {name} has no lower {suit} to protect it"
    if len(lower) > MOST_CARDS_NAMED:
        return f"your {name} has {len(lower)} lower {suit}s to protect it"
    return f"your {name} has the {card_names(lower)} below it"


@claim
def only_below(card: Card, lower: tuple[Card, ...]) -> str:
    return f"your {card_name(card)} has only the {card_names(lower)} below it"


@claim
def low_spades(count: int, few: bool) -> str:
    if not count:
        return "you have no spade below the queen"
    return f"you have {'only ' if few else ''}{counted(count, 'spade')} below the queen"


@claim
def no_big_spade() -> str:
    return "you have no spade high enough to catch her"


@claim
def can_catch_queen(*cards: Card) -> str:
    return f"your {card_names(cards)} could catch the Q♠"


@claim
def cannot_catch_queen(card: Card) -> str:
    return f"your {card_name(card)} cannot catch the queen"


@claim
def hold_queen() -> str:
    return "you hold the Q♠"


@claim
def queen_out() -> str:
    return "the Q♠ is still out"


@claim
def queen_behind(seats: tuple[Seat, ...]) -> str:
    """Those still to play who may hold her."""
    return f"{listed((SEAT_NAMES[seat] for seat in seats), 'or')}, still to play, may hold the Q♠"


@claim
def queen_not_behind() -> str:
    return "nobody still to play can hold the Q♠"


@claim
def still_out(suit: Suit, count: int, few: bool) -> str:
    name = SUIT_NAMES[suit]
    if not count:
        return f"nobody else has any {name}s left"
    verb, cards = "is" if count == 1 else "are", counted(count, name)
    return f"only {cards} {verb} still out" if few else f"there {verb} {cards} still out"


@claim
def is_below(card: Card, higher: int, out: int) -> str:
    """`higher` of the `out` cards of its suit are above `card`."""
    return f"your {card_name(card)} is below {_part(higher, out, suit_of(card))}"


@claim
def is_above(card: Card, lower: int, out: int) -> str:
    if card[0] == "A":
        return f"nothing can beat your {card_name(card)}"
    return f"your {card_name(card)} beats {_part(lower, out, suit_of(card))}"


def _part(count: int, out: int, suit: Suit) -> str:
    name = SUIT_NAMES[suit]
    if count == out:
        return f"{'the only' if out == 1 else 'every'} {name} still out"
    return f"{count} of the {out} {name}s still out"


@claim
def no_sure_exit(after: Card) -> str:
    return "none of your leads would be sure to lose"


@claim
def playing(card: Card) -> str:
    return f"playing the {card_name(card)}"


@claim
def passing(*cards: Card) -> str:
    return f"passing the {card_names(cards)}"
