"""A deal and its moves so far, packed into a link. Nothing is stored, so nothing else can leak."""

import base64
import json
import zlib
from typing import Any

from tutor.errors import BadInput, TutorError
from tutor.game.cards import parse_card, parse_cards
from tutor.game.deal import format_deal, parse_deal
from tutor.game.hand import Hand
from tutor.game.rules import DEFAULT_RULES, parse_rules
from tutor.game.scoring import by_seat, parse_scores
from tutor.game.seated import SeatedHand
from tutor.game.seats import SEATS, parse_direction, parse_seat

VERSION = "1"
SIZE_LIMIT = 2000


def pack(seated: SeatedHand) -> str:
    hand = seated.hand
    fields = [
        seated.seat,
        seated.moon_limit,
        format_deal(hand.deal),
        hand.direction,
        dict(hand.rules.to_json().items() - DEFAULT_RULES.to_json().items()),
        by_seat(hand.scores),
        hand.passes,
        " ".join(card for _, card in hand.plays),
    ]
    packed = zlib.compress(json.dumps(fields, separators=(",", ":"), sort_keys=True).encode())
    return VERSION + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(code: str) -> SeatedHand:
    """Replays every move by the rules. Raises BadInput."""
    try:
        if len(code) > SIZE_LIMIT or not code.startswith(VERSION):
            raise ValueError(code)
        packed = base64.urlsafe_b64decode(code.removeprefix(VERSION) + "==")
        return _replayed(*json.loads(zlib.decompressobj().decompress(packed, SIZE_LIMIT)))
    except (TutorError, ValueError, TypeError, AttributeError, RecursionError, zlib.error) as error:
        raise BadInput(
            "bad_link", "This link is cut short or damaged. Ask for it again, and copy all of it."
        ) from error


def _replayed(*fields: Any) -> SeatedHand:
    seat, moon_limit, deal, direction, rules, scores, passes, plays = fields
    hand = Hand(
        parse_deal(deal), parse_direction(direction), parse_rules(rules), parse_scores(scores)
    )
    for passer, cards in zip(SEATS, passes, strict=True):
        if cards:
            hand = hand.after(passer, parse_cards(cards, "passes"))
    for card in plays.split():
        hand = hand.after(hand.turn, [parse_card(card)])
    if not hand.is_over and not hand.view(parse_seat(seat)).is_my_turn:
        raise ValueError("a shared position is the sharer's turn")
    return SeatedHand(hand, parse_seat(seat), moon_limit is True)
