"""What a view proves about the cards that it does not show."""

from itertools import combinations

from tutor.game.cards import DECK, QUEEN, Card, suit_of
from tutor.game.legality import must_be_led_first, waits_for_broken_hearts, waits_for_second_trick
from tutor.game.seats import Seat
from tutor.game.view import View, hearts_broken

# Apart from the queen, a suit's cards are all legal or all not, so one can stand for the rest.
KIND_OF = {card: card if card == QUEEN else "2" + suit_of(card) for card in DECK}
KINDS = frozenset(KIND_OF.values())


def ruled_out(view: View, at: int, card: Card) -> bool:
    """Whether play number `at` (from 0) would have been illegal for someone holding `card`."""
    played = view.plays[at].card
    if at % 4 == 0:
        return (
            waits_for_broken_hearts(played, view.rules)
            and must_be_led_first(card, view.rules)
            and not hearts_broken(view.plays[:at], view.rules)
        )
    led = suit_of(view.plays[at - at % 4].card)
    if suit_of(played) == led:
        return False
    return suit_of(card) == led or (
        at < 4
        and waits_for_second_trick(played, view.rules)
        and not waits_for_second_trick(card, view.rules)
    )


def possible_cards(view: View) -> dict[Seat, frozenset[Card]]:
    """The unseen cards that each other seat may hold, given its plays and this seat's pass."""
    possible = {}
    for seat in view.others:
        turns = [at for at, play in enumerate(view.plays) if play.seat == seat]
        cards = view.unseen if seat == view.receiver else view.unseen - set(view.passed)
        kinds = {kind for kind in KINDS if not any(ruled_out(view, at, kind) for at in turns)}
        possible[seat] = frozenset(
            card for card in cards if view.cards_left[seat] and KIND_OF[card] in kinds
        )
    return possible


def can_be_dealt(possible: dict[Seat, frozenset[Card]], room: dict[Seat, int]) -> bool:
    """Hall's condition: every group of seats has enough possible cards to fill its hands."""
    return all(
        len(frozenset().union(*(possible[seat] for seat in group)))
        >= sum(room[seat] for seat in group)
        for size in (1, 2, 3)
        for group in combinations(possible, size)
    )


def possible_holders(view: View, card: Card) -> tuple[Seat, ...]:
    """Exactly the other seats that hold `card` in some deal that fits the view."""
    possible = possible_cards(view)
    rest = {seat: cards - {card} for seat, cards in possible.items()}
    return tuple(
        seat
        for seat in view.others
        if card in possible[seat]
        and can_be_dealt(rest, view.cards_left | {seat: view.cards_left[seat] - 1})
    )
