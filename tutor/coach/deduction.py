"""What follows for certain from the pass, the voids and the count, and the step that shows it."""

from collections.abc import Iterable
from itertools import combinations

from tutor.coach.facts import Fact, fact
from tutor.game.cards import SUITS, Card, Suit, in_suit, suit_of
from tutor.game.hidden import can_be_dealt, possible_cards
from tutor.game.seats import Seat
from tutor.game.view import View


class Deduction:
    """`may_hold` has exactly the cards that a seat holds in some deal that fits the view."""

    def __init__(self, view: View) -> None:
        self.view = view
        possible = possible_cards(view)
        self.may_hold = dict(possible)
        self._follows: dict[tuple[Seat, Suit], bool] = {}
        for size in (1, 2):
            for group in combinations(view.others, size):
                theirs = frozenset[Card]().union(*(possible[seat] for seat in group))
                # Seats that need every card they could hold leave none of them to the others.
                if len(theirs) == sum(view.cards_left[seat] for seat in group):
                    for seat in set(view.others) - set(group):
                        self.may_hold[seat] -= theirs
        self.in_suit = {
            (seat, suit): in_suit(cards, suit)
            for seat, cards in self.may_hold.items()
            for suit in SUITS
        }

    def holders(self, card: Card) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.view.others if card in self.may_hold[seat])

    def holder(self, card: Card) -> Seat | None:
        holders = self.holders(card)
        return holders[0] if len(holders) == 1 else None

    def must_have(self, seat: Seat, cards: Iterable[Card]) -> bool:
        """At least one of the cards."""
        without = self.may_hold | {seat: self.may_hold[seat].difference(cards)}
        return not can_be_dealt(without, self.view.cards_left)

    def must_follow(self, seat: Seat, suit: Suit) -> bool:
        if (seat, suit) not in self._follows:
            self._follows[seat, suit] = self.must_have(seat, self.in_suit[seat, suit])
        return self._follows[seat, suit]

    def where(self, card: Card) -> Fact | None:
        """Who must have an unseen card, and how we know."""
        seat = self.holder(card)
        if not seat:
            return None
        if card in self.view.passed:
            return fact("has_passed_card", seat=seat, held=card)
        rest = tuple(other for other in self.view.others if other != seat)
        if all((other, suit_of(card)) in self.view.shown_voids for other in rest):
            return fact("only_one_follows", seat=seat, held=card, rest=rest)
        return fact("has_by_count", seat=seat, held=card)

    def where_any(self, cards: Iterable[Card]) -> Fact | None:
        return next(filter(None, map(self.where, cards)), None)

    def why_void(self, seat: Seat, suit: Suit) -> Fact | None:
        if trick := self.view.shown_voids.get((seat, suit)):
            return fact("shown_void", seat=seat, suit=suit, trick=trick)
        if self.in_suit[seat, suit]:
            return None
        out = in_suit(self.view.unseen, suit)
        known = out if out and set(out) <= set(self.view.passed) else ()
        return fact("void_by_count", seat=seat, suit=suit, passed=known, to=self.view.receiver)

    def why_follows(self, seat: Seat, suit: Suit) -> Fact | None:
        known = (card for card in self.in_suit[seat, suit][::-1] if self.holder(card))
        if card := next(known, None):
            return self.where(card)
        is_sure = self.must_follow(seat, suit)
        return fact("follows_by_count", seat=seat, suit=suit) if is_sure else None
