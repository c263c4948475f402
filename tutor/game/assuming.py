"""Supposing where some unseen cards lie, and why a view may rule that out."""

from typing import TypeAlias

from tutor.english import counted
from tutor.errors import BadInput
from tutor.game.cards import DECK, Card, in_order, parse_card, suit_of
from tutor.game.hidden import can_be_dealt, possible_cards, ruled_out
from tutor.game.seats import SEAT_NAMES, Seat, parse_seat
from tutor.game.view import View
from tutor.game.words import SUIT_NAMES, card_name, card_names

Assumed: TypeAlias = tuple[tuple[Card, Seat], ...]
"""Cards in deck order, each with its holder."""


def parse_assumed(value: object, view: View) -> Assumed:
    """From a JSON object such as {"QS": "E"}. Raises BadInput unless some deal fits."""
    if value is None:
        return ()
    if not isinstance(value, dict) or len(value) > len(DECK):
        raise BadInput("bad_request", '"assume" must be an object such as {"QS": "E"}.')
    holders = {parse_card(card): parse_seat(seat) for card, seat in value.items()}
    assumed = tuple((card, holders[card]) for card in in_order(holders))
    if why := _impossible(view, assumed):
        raise BadInput("impossible_assumption", why)
    return assumed


def possible_if(view: View, assumed: Assumed) -> dict[Seat, frozenset[Card]]:
    """As `possible_cards`, with the assumed cards in their places."""
    return {
        seat: cards - {card for card, holder in assumed if holder != seat}
        for seat, cards in possible_cards(view).items()
    }


def holders_if(view: View, assumed: Assumed) -> dict[Card, tuple[Seat, ...]]:
    """For each unseen card, exactly the seats that hold it in some deal that fits."""
    possible = possible_if(view, assumed)

    def can_hold(seat: Seat, card: Card) -> bool:
        rest = {each: cards - {card} for each, cards in possible.items()}
        room = view.cards_left | {seat: view.cards_left[seat] - 1}
        return card in possible[seat] and can_be_dealt(rest, room)

    return {
        card: tuple(seat for seat in view.others if can_hold(seat, card))
        for card in in_order(view.unseen)
    }


def _impossible(view: View, assumed: Assumed) -> str:
    for card, seat in assumed:
        if why := why_not(view, card, seat):
            return f"{SEAT_NAMES[seat]} cannot be given the {card_name(card)}: {why}."
    for seat in view.others:
        placed, room = sum(holder == seat for _, holder in assumed), view.cards_left[seat]
        if placed > room:
            return f"{SEAT_NAMES[seat]} has only {counted(room, 'card')} left, not {placed}."
    if not can_be_dealt(possible_if(view, assumed), view.cards_left):
        return _no_room(view, assumed)
    return ""


def why_not(view: View, card: Card, seat: Seat) -> str:
    """What rules out that the seat holds the card, leaving the count aside. Empty if nothing."""
    name = SEAT_NAMES[seat]
    if card in view.hand:
        return "it is in your hand"
    if trick := next((trick for trick in view.tricks if card in trick.cards), None):
        return f"it was played on trick {trick.number}"
    if seat == view.seat:
        return "that is your own seat, and you can see your hand"
    if card in view.passed and seat != view.receiver:
        return f"you passed it to {SEAT_NAMES[view.receiver]}, who has not played it"
    if number := view.shown_voids.get((seat, suit_of(card))):
        return f"{name} had no {SUIT_NAMES[suit_of(card)]}s to play on trick {number}"
    for at, play in enumerate(view.plays):
        if play.seat == seat and ruled_out(view, at, card):
            played = f"the {card_name(play.card)} on trick {at // 4 + 1}"
            return f"with it in hand, {name} could not have played {played}"
    return ""


def _no_room(view: View, assumed: Assumed) -> str:
    """Some seat would be left short of cards, or some cards would have no seat."""
    possible = possible_if(view, assumed)
    for seat in view.others:
        name, room = SEAT_NAMES[seat], view.cards_left[seat]
        if len(possible[seat]) < room:
            needed = possible_cards(view)[seat] - possible[seat]
            return (
                f"{name} still has {counted(room, 'card')}, and without the "
                f"{card_names(needed)} there are too few that {name} could hold."
            )
    elsewhere = {
        seat: view.unseen.difference(*(possible[other] for other in view.others if other != seat))
        for seat in view.others
    }
    seat = max(view.others, key=lambda each: len(elsewhere[each]) - view.cards_left[each])
    return (
        f"{SEAT_NAMES[seat]} would have to hold the {card_names(elsewhere[seat])}, "
        f"but has only {counted(view.cards_left[seat], 'card')} left."
    )
