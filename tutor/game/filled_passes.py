"""A round that was written down shows two of its four passes. The other two are filled in."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.game.cards import PASS_SIZE, Card, Move, in_order
from tutor.game.hand import Hand
from tutor.game.seats import HOLD, SEATS, Seat, passes_to, receives_from


def filled_arrivals(held: Mapping[Seat, tuple[Card, ...]]) -> dict[Seat, Move]:
    """What each seat is taken to have received, given its hand after the pass."""
    return {seat: cards[:PASS_SIZE] for seat, cards in held.items()}


def filled_seats(hand: Hand) -> set[Seat]:
    """Those whose three new cards are filled in. Two real passes all but never look like that."""
    passes = dict(zip(SEATS, hand.passes, strict=True))
    arrived = {seat: passes[receives_from(seat, hand.direction)] for seat in SEATS}
    held = {
        seat: in_order({*dealt, *arrived[seat]} - set(passes[seat]))
        for seat, dealt in zip(SEATS, hand.deal, strict=True)
    }
    seats = {seat for seat, cards in filled_arrivals(held).items() if cards == arrived[seat]}
    return seats if len(seats) > 1 else set()


def as_known_to(hand: Hand, seat: Seat) -> Hand:
    """The hand itself or, where this seat's pass is filled in, the same with no pass known."""
    if hand.is_passing or not filled_seats(hand) & {seat, passes_to(seat, hand.direction)}:
        return hand
    deal = tuple(map(hand.before_play(0).held, SEATS))
    return replace(hand, deal=deal, direction=HOLD, passes=((),) * 4, pass_forgotten=True)
