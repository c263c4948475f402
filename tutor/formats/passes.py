"""What a sheet says of the pass and of the hands, checked against who played each card."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tutor.formats.faults import NotationError
from tutor.formats.seating import Seating
from tutor.formats.sheet import Exchange, Sheet
from tutor.formats.vocabulary import ME, TokenKind
from tutor.game.cards import PASS_SIZE, Card, Move, in_order
from tutor.game.seats import HOLD, PASS_STEPS, Direction, Seat, passes_to, receives_from
from tutor.game.words import card_name

OR_FORGOTTEN = "If you do not remember the pass, write Passed: ?"


class Played(NamedTuple):
    seat: Seat
    line: int


@dataclass(frozen=True)
class Pass:
    direction: Direction = HOLD
    passed: Move = ()
    received: Move = ()
    is_forgotten: bool = False


def pass_of(sheet: Sheet, seating: Seating, played: Mapping[Card, Played]) -> Pass:
    """Raises NotationError. A forgotten pass is a hold hand that knows it."""
    own = _own_exchanges(sheet, seating, played)
    direction, line = _direction(sheet, own, seating, played)
    if direction == HOLD:
        for label, exchange in own.items():
            raise NotationError("bad_pass", f"A hold hand has no {label} line.", exchange.line)
        return Pass()
    for label, exchange in own.items():
        if direction:
            _check_holders(label, exchange, direction, seating, played)
    if direction and len(own) == 2:
        passed, received = (in_order(own[label].cards) for label in ("Passed", "Received"))
        return Pass(direction, passed, received)
    if any(exchange.how is TokenKind.FORGOT for exchange in sheet.exchanges):
        return Pass(is_forgotten=True)
    if direction:
        label = "Received" if "Passed" in own else "Passed"
        cause = f"The pass goes {direction}, but the {label} line is missing."
    else:
        cause = "A Direction line is missing. Add Direction: left, across, right or hold."
    raise NotationError("missing_line", f"{cause} {OR_FORGOTTEN}", line)


def check_hands(sheet: Sheet, seating: Seating, played: Mapping[Card, Played], own: Pass) -> None:
    """The player's own hand may be given as it was before the pass, or after it."""
    for line, cards in sheet.hands.items():
        held = {card for card in played if played[card].seat == seating.seats[ME]}
        if len(set(cards) & set(own.passed)) > 1:
            held = held.difference(own.received).union(own.passed)
        strays = in_order(set(cards) - held)
        if strays and not (own.is_forgotten and len(strays) == PASS_SIZE):
            by, where = played[strays[0]]
            cause = f"The {card_name(strays[0])} is in this hand, but {seating.called(by)} plays it"
            raise NotationError("bad_hand", f"{cause} on line {where}.", line)


def _own_exchanges(
    sheet: Sheet, seating: Seating, played: Mapping[Card, Played]
) -> dict[str, Exchange]:
    """The cards that were Passed and Received. The other players' passes count as unused."""
    own: dict[str, Exchange] = {}
    me = seating.seats[ME]
    for exchange in (exchange for exchange in sheet.exchanges if exchange.cards):
        giver, taker = (seating.seats.get(p or "") for p in (exchange.giver, exchange.taker))
        if giver and not taker and all(played[card].seat == me for card in exchange.cards):
            taker = me
        if (exchange.how is TokenKind.GOT and not taker) or (taker == me and giver != me):
            label = "Received"
        elif exchange.how is TokenKind.PASS and (giver or me) == me:
            label = "Passed"
        else:
            sheet.unused[exchange.line] = "another player's pass"
            continue
        if label in own:
            cause = f"{label} is already given on line {own[label].line}. Give one hand at a time."
            raise NotationError("repeated_line", cause, exchange.line)
        own[label] = exchange
    return own


def _direction(
    sheet: Sheet, own: Mapping[str, Exchange], seating: Seating, played: Mapping[Card, Played]
) -> tuple[Direction | None, int]:
    """As it is said, or else as the passed cards show it; and its line."""
    said: dict[Direction, int] = {}
    for line, how, giver, taker, _ in sheet.exchanges:
        ends = [seating.seats.get(player or "") for player in (giver, taker)]
        if how is TokenKind.NONE:
            said.setdefault(HOLD, line)
        elif ends[0] and ends[1] and ends[0] != ends[1]:
            said.setdefault(_way(ends[0], ends[1]), line)
    if len(said) > 1:
        (first, first_line), (other, line), *_ = said.items()
        cause = f"By this line the pass is {other}, but by line {first_line} it is {first}."
        raise NotationError("bad_pass", cause, line)
    if "Passed" in own and not said:
        holders = sorted(played[card].seat for card in own["Passed"].cards)
        way = _way(seating.seats[ME], holders[1])
        if way == HOLD:
            raise NotationError("bad_pass", "You play these cards yourself.", own["Passed"].line)
        return way, own["Passed"].line
    return next(iter(said.items()), (None, sheet.tricks[0].line))


def _way(giver: Seat, taker: Seat) -> Direction:
    return next(way for way in PASS_STEPS if passes_to(giver, way) == taker)


def _check_holders(
    label: str, exchange: Exchange, way: Direction, seating: Seating, played: Mapping[Card, Played]
) -> None:
    me = seating.seats[ME]
    giver = me if label == "Passed" else receives_from(me, way)
    holder = passes_to(giver, way)
    for card in sorted(exchange.cards, key=lambda card: played[card].line):
        by, line = played[card]
        if by != holder:
            raise NotationError(
                "bad_pass",
                f"{seating.called(giver)} passed the {card_name(card)} {way} to "
                f"{seating.called(holder)}, but {seating.called(by)} plays it on line {line}.",
                exchange.line,
            )
