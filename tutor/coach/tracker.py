"""What a player with a perfect memory would know, for those who want it shown."""

from typing import Any

from tutor.english import listed
from tutor.game.cards import QUEEN, SUITS, in_suit
from tutor.game.hidden import possible_holders
from tutor.game.seats import SEAT_NAMES, Seat, receives_from
from tutor.game.view import View


def tracker(view: View) -> dict[str, Any]:
    """As JSON. `passed` and `received` are None until cards have changed hands."""
    passed = {
        "to": view.receiver,
        "cards": list(view.passed),
        "unplayed": [card for card in view.passed if card in view.unseen],
    }
    received = {"from": receives_from(view.seat, view.direction), "cards": list(view.received)}
    state, seats, message = _queen(view)
    return {
        "out": {suit: list(in_suit(view.unseen, suit)) for suit in SUITS},
        "voids": [
            {"seat": seat, "suit": suit, "trick": trick}
            for (seat, suit), trick in view.shown_voids.items()
            if seat != view.seat
        ],
        "queen": {"state": state, "seats": list(seats), "message": message},
        "passed": passed if view.passed else None,
        "received": received if view.received else None,
    }


def _queen(view: View) -> tuple[str, tuple[Seat, ...], str]:
    if QUEEN in view.hand:
        return "mine", (view.seat,), "You hold the Q♠."
    for trick in view.tricks:
        if QUEEN in trick.cards and not trick.is_complete:
            return "on_table", (), "The Q♠ is on the table."
        if QUEEN in trick.cards:
            taker = trick.winning.seat
            name = "You" if taker == view.seat else SEAT_NAMES[taker]
            return "taken", (taker,), f"{name} took the Q♠ on trick {trick.number}."
    seats = possible_holders(view, QUEEN)
    return "out", seats, f"{listed((SEAT_NAMES[seat] for seat in seats), 'or')} holds the Q♠."
