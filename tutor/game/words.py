"""How cards, seats and amounts are written for a learner."""

from collections.abc import Iterable

from tutor.game.cards import Card, in_order

SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUIT_NAMES = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}


def card_name(card: Card) -> str:
    """As in "10♥"."""
    return card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]]


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """As in "a, b and c"."""
    *first, last = items
    return f"{', '.join(first)} {joiner} {last}" if first else last


def card_names(cards: Iterable[Card], joiner: str = "and") -> str:
    """As in "5♣, 9♣ and Q♠"."""
    return listed(map(card_name, in_order(cards)), joiner)


def counted(amount: int, noun: str) -> str:
    """As in "1 point" and "2 points"."""
    return f"{amount} {noun}" if abs(amount) == 1 else f"{amount} {noun}s"
