"""Four hands of thirteen cards, and the PBN deal string that writes them down."""

import random
from collections import Counter
from typing import TypeAlias

from tutor.english import counted
from tutor.errors import BadInput, quoted
from tutor.game.cards import DECK, HAND_SIZE, RANKS, SUITS, Card, in_order, in_suit
from tutor.game.seats import SEAT_NAMES, SEATS, Seat, clockwise_from
from tutor.game.words import card_name

Deal: TypeAlias = tuple[tuple[Card, ...], ...]
"""Four hands in the order of SEATS, each in deck order."""

PBN_SUITS = SUITS[::-1]
PBN_LIMIT = 200


def random_deal(rng: random.Random) -> Deal:
    cards = rng.sample(DECK, len(DECK))
    return tuple(in_order(cards[seat::4]) for seat in range(4))


def format_deal(deal: Deal) -> str:
    """As in "N:AK3.QT9.J87.6543 ...", each hand as spades.hearts.diamonds.clubs."""
    return "N:" + " ".join(
        ".".join("".join(card[0] for card in in_suit(hand, suit)[::-1]) for suit in PBN_SUITS)
        for hand in deal
    )


def parse_deal(text: object) -> Deal:
    """Raises BadInput, naming the cause."""
    if not isinstance(text, str) or len(text) > PBN_LIMIT:
        raise BadInput("bad_deal", f"A deal is a PBN string of at most {PBN_LIMIT} characters.")
    first, _, rest = text.strip().upper().partition(":")
    if first not in SEATS or len(rest.split()) != 4:
        raise BadInput(
            "bad_deal", 'A deal is a seat, a colon and four hands, as in "N:AK3.QT9.J87.6543 ...".'
        )
    hands = {
        seat: _parse_hand(seat, hand)
        for seat, hand in zip(clockwise_from(first), rest.split(), strict=True)
    }
    card, times = Counter(card for hand in hands.values() for card in hand).most_common(1)[0]
    if times > 1:
        raise BadInput("bad_deal", f"The {card_name(card)} is dealt more than once.")
    return tuple(hands[seat] for seat in SEATS)


def _parse_hand(seat: Seat, text: str) -> tuple[Card, ...]:
    suits, name = text.replace("10", "T").split("."), SEAT_NAMES[seat]
    if len(suits) != 4:
        raise BadInput("bad_deal", f"{name}'s hand needs four suits with dots between them.")
    if unknown := [rank for rank in "".join(suits) if rank not in RANKS]:
        raise BadInput("bad_deal", f"{quoted(unknown[0])} in {name}'s hand is not a rank.")
    cards = [rank + suit for suit, ranks in zip(PBN_SUITS, suits, strict=True) for rank in ranks]
    if len(cards) != HAND_SIZE:
        raise BadInput("bad_deal", f"{name} has {counted(len(cards), 'card')}, not {HAND_SIZE}.")
    return in_order(cards)
