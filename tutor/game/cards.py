"""Cards, written rank then suit ("2C", "TH", "QS")."""

from collections.abc import Iterable
from typing import TypeAlias

from tutor.errors import BadInput, quoted

Card: TypeAlias = str
Suit: TypeAlias = str
Move: TypeAlias = tuple[Card, ...]
"""One card to play or three to pass, in deck order."""

RANKS = "23456789TJQKA"
SUITS: tuple[Suit, ...] = ("C", "D", "H", "S")
CLUBS, DIAMONDS, HEARTS, SPADES = SUITS
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
DECK_INDEX = {card: index for index, card in enumerate(DECK)}
TWO_OF_CLUBS = "2C"
QUEEN = "QS"
JACK = "JD"
HAND_SIZE = 13
PASS_SIZE = 3

PENALTY_CARDS = frozenset(card for card in DECK if card[1] == HEARTS or card == QUEEN)
"""What a moon is made of, and what the first trick bars. `Rules.scoring` has their worth."""


def suit_of(card: Card) -> Suit:
    return card[1]


def rank_of(card: Card) -> int:
    """2 for a two, up to 14 for an ace."""
    return DECK_INDEX[card] % 13 + 2


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Clubs, diamonds, hearts, spades; each from low to high."""
    return tuple(sorted(cards, key=DECK_INDEX.__getitem__))


def in_suit(cards: Iterable[Card], suit: Suit) -> tuple[Card, ...]:
    """The cards of one suit, from low to high."""
    return in_order(card for card in cards if card[1] == suit)


def parse_card(value: object) -> Card:
    if not isinstance(value, str) or value not in DECK_INDEX:
        raise BadInput(
            "unknown_card",
            f"Not a card: {quoted(value)}. Write the rank, then the suit, as in 2C, TH or QS.",
        )
    return value


def parse_cards(value: object, field: str) -> tuple[Card, ...]:
    """A JSON list of cards, in deck order. Repeats are kept, for the caller to refuse."""
    if not isinstance(value, list | tuple) or len(value) > len(DECK):
        raise BadInput("bad_request", f'"{field}" must be a list of at most {len(DECK)} cards.')
    return in_order(parse_card(card) for card in value)
