"""How cards are written for a learner."""

from collections.abc import Iterable

from tutor.english import listed
from tutor.game.cards import DECK, Card, in_order

SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUIT_NAMES = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}


def card_name(card: Card) -> str:
    """As in "10♥"."""
    return card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]]


def card_names(cards: Iterable[Card], joiner: str = "and") -> str:
    """As in "5♣, 9♣ and Q♠"."""
    return listed(map(card_name, in_order(cards)), joiner)


CARDS_BY_NAME = {card_name(card): card for card in DECK}
