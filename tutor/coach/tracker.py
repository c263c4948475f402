"""What a player with a perfect memory would know, for those who want it shown."""

from typing import Any

from tutor.english import listed
from tutor.game.cards import JACK, QUEEN, SUITS, Card, in_suit
from tutor.game.hidden import possible_holders
from tutor.game.seats import SEAT_NAMES, Seat, receives_from
from tutor.game.view import View
from tutor.game.words import card_name


def tracker(view: View) -> dict[str, Any]:
    """As JSON. `passed` and `received` are None before the pass, and `jack` unless it scores."""
    passed = {
        "to": view.receiver,
        "cards": list(view.passed),
        "unplayed": [card for card in view.passed if card in view.unseen],
    }
    received = {"from": receives_from(view.seat, view.direction), "cards": list(view.received)}
    return {
        "out": {suit: list(in_suit(view.unseen, suit)) for suit in SUITS},
        "voids": [
            {"seat": seat, "suit": suit, "trick": trick}
            for (seat, suit), trick in view.shown_voids.items()
            if seat != view.seat
        ],
        "queen": _whereabouts(view, QUEEN),
        "jack": _whereabouts(view, JACK) if view.rules.jack_of_diamonds else None,
        "passed": passed if view.passed else None,
        "received": received if view.received else None,
    }


def _whereabouts(view: View, card: Card) -> dict[str, Any]:
    state, seats, message = _located(view, card)
    return {"state": state, "seats": list(seats), "message": message}


def _located(view: View, card: Card) -> tuple[str, tuple[Seat, ...], str]:
    name = card_name(card)
    if card in view.hand:
        return "mine", (view.seat,), f"You hold the {name}."
    for trick in view.tricks:
        if card in trick.cards and not trick.is_complete:
            return "on_table", (), f"The {name} is on the table."
        if card in trick.cards:
            taker = trick.winning.seat
            who = "You" if taker == view.seat else SEAT_NAMES[taker]
            return "taken", (taker,), f"{who} took the {name} on trick {trick.number}."
    seats = possible_holders(view, card)
    return "out", seats, f"{listed((SEAT_NAMES[seat] for seat in seats), 'or')} holds the {name}."
