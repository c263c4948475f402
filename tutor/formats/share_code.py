"""A deal and its moves, or a typed text, packed into a link. Nothing is stored."""

import base64
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from tutor.errors import BadInput, TutorError
from tutor.formats.lines import SIZE_LIMIT as TEXT_LIMIT
from tutor.game.cards import parse_card, parse_cards
from tutor.game.deal import format_deal, parse_deal
from tutor.game.hand import Hand
from tutor.game.levels import GOOD, Terms, parse_opponents
from tutor.game.rules import parse_rules
from tutor.game.scoring import by_seat, parse_scores
from tutor.game.seated import SeatedHand
from tutor.game.seats import HOLD, SEATS, parse_direction, parse_seat

VERSION = "1"
SIZE_LIMIT = 2000
# With a deal's code, this fits the 4 KB that the strictest proxies allow an address.
TEXT_CODE_LIMIT = 3000


def pack(seated: SeatedHand) -> str:
    hand = seated.hand
    fields: list[object] = [
        seated.seat,
        seated.terms.moon_limit,
        format_deal(hand.deal),
        hand.direction,
        hand.rules.changes(),
        by_seat(hand.scores),
        hand.passes,
        " ".join(card for _, card in hand.plays),
    ]
    if hand.pass_forgotten:
        fields.append(True)
    if seated.terms.opponents != GOOD:
        fields.append(seated.terms.opponents)
    return _packed(json.dumps(fields, separators=(",", ":"), sort_keys=True))


def unpack(code: str) -> SeatedHand:
    """Replays every move by the rules. Raises BadInput."""
    with _opening(code, SIZE_LIMIT, SIZE_LIMIT) as text:
        seated = _replayed(*json.loads(text))
        if not seated.hand.is_over and not seated.hand.view(seated.seat).is_my_turn:
            raise ValueError("a shared position is the sharer's turn")
        return seated


def unpack_hand(code: str) -> Hand:
    """As `unpack`, whoever is to move, so a deal need not have been begun."""
    with _opening(code, SIZE_LIMIT, SIZE_LIMIT) as text:
        return _replayed(*json.loads(text)).hand


def pack_text(text: str) -> str | None:
    """None for a text that is too long for an address."""
    code = _packed(text)
    return code if len(code) <= TEXT_CODE_LIMIT else None


def unpack_text(code: str) -> str:
    """Raises BadInput."""
    with _opening(code, TEXT_CODE_LIMIT, TEXT_LIMIT) as text:
        return text


def _packed(text: str) -> str:
    packed = zlib.compress(text.encode(errors="replace"))
    return VERSION + base64.urlsafe_b64encode(packed).decode().rstrip("=")


@contextmanager
def _opening(code: str, code_limit: int, text_limit: int) -> Iterator[str]:
    try:
        if len(code) > code_limit or not code.startswith(VERSION):
            raise ValueError(code)
        packed = base64.urlsafe_b64decode(code.removeprefix(VERSION) + "==")
        yield zlib.decompressobj().decompress(packed, text_limit).decode()
    except (TutorError, ValueError, TypeError, AttributeError, RecursionError, zlib.error) as error:
        raise BadInput(
            "bad_link", "This link is cut short or damaged. Ask for it again, and copy all of it."
        ) from error


def _replayed(*fields: Any) -> SeatedHand:
    seat, moon_limit, deal, direction, rules, scores, passes, plays, *more = fields
    opponents = parse_opponents(next((each for each in more if each is not True), None))
    hand = Hand(
        parse_deal(deal), parse_direction(direction), parse_rules(rules), parse_scores(scores)
    )
    hand = replace(hand, pass_forgotten=more[:1] == [True] and direction == HOLD)
    for passer, cards in zip(SEATS, passes, strict=True):
        if cards:
            hand = hand.after(passer, parse_cards(cards, "passes"))
    for card in plays.split():
        hand = hand.after(hand.turn, [parse_card(card)])
    return SeatedHand(hand, parse_seat(seat), Terms(moon_limit is True, opponents))
