"""Cards as HTML: pictures, and names in a sentence that a screen reader says properly."""

import re
from collections.abc import Iterable

from markupsafe import Markup, escape

from tutor.game.cards import Card, parse_card, suit_of
from tutor.game.words import SUIT_NAMES, SUIT_SYMBOLS

DECK_URL = "/deck.svg"
RANK_NAMES = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SUIT_OF_SYMBOL = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
TAG_OR_CARD = re.compile(r"<[^>]*>|\b(10|[2-9JQKA])([♣♦♥♠])")


def spoken_name(card: Card) -> str:
    """As in "queen of spades"."""
    return f"{RANK_NAMES.get(card[0], card[0])} of {SUIT_NAMES[suit_of(card)]}s"


def card_picture(card: Card) -> Markup:
    """Both faces, of which cards.css shows the one that suits the card's size."""
    return Markup(
        '<span class="card suit-{suit}" role="img" aria-label="{name}"><svg viewBox="0 0 100 140">'
        '<use class="classic" href="{face}"/><use class="bold" href="{face}-small"/></svg></span>'
    ).format(suit=suit_of(parse_card(card)), name=spoken_name(card), face=f"{DECK_URL}#{card}")


def card_row(cards: Iterable[Card]) -> Markup:
    return Markup('<span class="card-row">{}</span>').format(
        Markup("").join(map(card_picture, cards))
    )


def card_text(text: str) -> Markup:
    """The text, escaped unless it is Markup, with each "Q♠" coloured and given its spoken name."""
    return Markup(TAG_OR_CARD.sub(_named, str(escape(text))))


def _named(found: re.Match[str]) -> str:
    if not found[1]:
        return found[0]
    card = found[1].replace("10", "T") + SUIT_OF_SYMBOL[found[2]]
    return (
        f'<span class="card-name suit-{suit_of(card)}" role="img" '
        f'aria-label="{spoken_name(card)}">{found[0]}</span>'
    )
