"""Cards in no order, as people type them: "qs 10♥", "♠ A K 3 ♥ —", "AK3.QT9.J87.6543"."""

import re
from collections.abc import Sequence

from tutor.errors import BadInput, quoted
from tutor.formats.tokens import RANK, Token, of_kind, spelled, tokens_of
from tutor.formats.vocabulary import CARD_PARTS, TokenKind
from tutor.game.cards import SUITS, Card
from tutor.game.deal import PBN_SUITS
from tutor.game.words import card_name

BETWEEN_SUITS = (".", ",", "/", "|", ";", "\n", None, "-")


def not_a_card(token: Token) -> BadInput:
    return BadInput(
        "unknown_card",
        f"{quoted(token.word)} is not a card. Write a rank and a suit, as in 2C, 10H or Q♠.",
    )


def read_holding(text: str) -> list[Card]:
    """In the order typed. A label such as "Hand:" may come first. Raises BadInput."""
    tokens = tokens_of(text)
    if strays := [
        t for t in of_kind(tokens, TokenKind.NAME, TokenKind.NUMBER) if ":" not in t.after
    ]:
        raise not_a_card(strays[0])
    return holding_of(tokens)


def holding_of(tokens: Sequence[Token]) -> list[Card]:
    """The cards among the tokens. Raises BadInput for a rank with no suit, or a repeat."""
    parts = of_kind(tokens, *CARD_PARTS, TokenKind.NONE)
    cards = _in_four_groups(parts) or _by_suit(parts)
    if repeated := [card for card in cards if cards.count(card) > 1]:
        raise BadInput("card_twice", f"The {card_name(repeated[0])} is given twice.")
    return cards


def _in_four_groups(parts: list[Token]) -> list[Card]:
    """Spades, hearts, diamonds and clubs, where no suit is named."""
    if parts and parts[0].player == "S" and ":" in parts[0].after:
        parts = parts[1:]
    if not parts or of_kind(parts, TokenKind.CARD, TokenKind.SUIT):
        return []
    opening = parts[0].gap.rpartition(":")[2]
    text = (opening + "".join((part.value or "-") + part.after for part in parts)).strip()
    for separator in BETWEEN_SUITS:
        groups = [re.findall(RANK, group) for group in text.split(separator)]
        # Four lone ranks are more likely four cards whose suits were left out.
        if len(groups) == len(SUITS) and (separator == "." or max(map(len, groups)) > 1):
            suits = zip(PBN_SUITS, groups, strict=True)
            return [rank + suit for suit, ranks in suits for rank in ranks]
    return []


def _by_suit(parts: list[Token]) -> list[Card]:
    """A rank takes the suit before it, or else the suit after it. A suit with none is a void."""
    cards: list[Card] = []
    waiting: list[Token] = []
    open_suit, suits_come_last = "", False
    for part in of_kind(parts, *CARD_PARTS):
        if part.kind is TokenKind.RANKS and open_suit:
            cards += (rank + open_suit for rank in part.value)
        elif part.kind is TokenKind.RANKS:
            waiting.append(part)
        else:
            suit, is_card = part.value[-1], part.kind is TokenKind.CARD
            suits_come_last |= bool(waiting) and not is_card
            cards += (rank + suit for ranks in waiting for rank in ranks.value)
            if is_card:
                cards.append(part.value)
            comes_first = spelled(part.word)[0] in SUITS if is_card else not suits_come_last
            open_suit, waiting = suit if comes_first else "", []
    if waiting:
        raise not_a_card(waiting[0])
    return cards
