"""What a good player would have noticed at the table, from the view alone."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cached_property

from tutor.coach.deduction import Deduction
from tutor.game.cards import (
    JACK,
    PENALTY_CARDS,
    QUEEN,
    SPADES,
    SUITS,
    Card,
    Suit,
    in_suit,
    rank_of,
    suit_of,
)
from tutor.game.legality import legal_cards
from tutor.game.scoring import PENALTIES
from tutor.game.seats import Seat
from tutor.game.tricks import Play
from tutor.game.view import View

CATCHERS = ("KS", "AS")
BIG_SPADES = (QUEEN, *CATCHERS)
ABOVE_THE_JACK = ("QD", "KD", "AD")
MOST_ROUNDS = 3
"""A suit is seldom led more often while the others still have some."""


def is_low_spade(card: Card) -> bool:
    return suit_of(card) == SPADES and card not in BIG_SPADES


def penalty_of(*cards: Card) -> int:
    return sum(PENALTIES.get(card, 0) for card in cards)


class Situation:
    """`role` is "pass", "lead", "follow" or "discard". `top` is the play winning so far.

    `points` are the penalties on this trick. Every fact about the jack is false or empty in a game
    where he does not count. `reading` is the search's chance that a seat has one of some cards.
    """

    def __init__(
        self, view: View, reading: Callable[[Seat, Iterable[Card]], float] | None = None
    ) -> None:
        self.view, self._reading = view, reading
        self.mine = {suit: in_suit(view.hand, suit) for suit in SUITS}
        self.out = {suit: in_suit(view.unseen, suit) for suit in SUITS}
        self._ranks_out = {suit: list(map(rank_of, out)) for suit, out in self.out.items()}
        self.guards = tuple(filter(is_low_spade, view.hand))
        self.catchers = tuple(card for card in CATCHERS if card in view.hand)
        self.queen_mine = QUEEN in view.hand
        self.queen_out = QUEEN in view.unseen
        trick = view.trick
        self.top: Play | None = trick.winning if trick else None
        self.points = penalty_of(*trick.cards) if trick else 0
        counts = view.rules.jack_of_diamonds
        self.jack_mine = counts and JACK in view.hand
        self.jack_out = counts and JACK in view.unseen
        self.jack_on_table = counts and trick is not None and JACK in trick.cards
        self.jack_catchers = tuple(c for c in ABOVE_THE_JACK if self.jack_out and c in view.hand)
        self.jack_threats = tuple(c for c in ABOVE_THE_JACK if self.jack_mine and c in view.unseen)
        self.behind = view.still_to_play
        if trick:
            self.role = "follow" if self.mine[trick.suit] else "discard"
        else:
            self.role = "pass" if view.is_passing else "lead"

    @cached_property
    def legal(self) -> tuple[Card, ...]:
        return legal_cards(self.view)

    @cached_property
    def known(self) -> Deduction:
        return Deduction(self.view)

    def chance_holds(self, seat: Seat, cards: Iterable[Card]) -> float:
        """At least one of the cards. Without a search, as if they had been dealt at random."""
        if self._reading:
            return self._reading(seat, cards)
        return 1 - (2 / 3) ** len(self.known.may_hold[seat].intersection(cards))

    @cached_property
    def queen_behind(self) -> tuple[Seat, ...]:
        """Those still to play to this trick who may hold the queen."""
        if not self.queen_out or not self.behind:
            return ()
        return tuple(seat for seat in self.known.holders(QUEEN) if seat in self.behind)

    @cached_property
    def sole_taker(self) -> Seat | None:
        """Who has every penalty taken so far, if anyone has any."""
        takers = [seat for seat, points in self.view.penalties.items() if points]
        return takers[0] if len(takers) == 1 else None

    @property
    def rival_may_shoot(self) -> bool:
        return not self.view.penalties[self.view.seat] and self._is_unsplit

    @property
    def may_shoot(self) -> bool:
        return self.sole_taker in (None, self.view.seat) and self._is_unsplit

    @property
    def _is_unsplit(self) -> bool:
        return bool(self.sole_taker) or not any(self.view.penalties.values())

    @property
    def is_free_trick(self) -> bool:
        """The first trick, where the rules keep points off it and have done so."""
        view = self.view
        return view.trick_number == 1 and not self.points and not view.rules.points_on_first_trick

    def is_jack(self, card: Card) -> bool:
        return self.jack_mine and card == JACK

    def wins_jack(self, card: Card) -> bool:
        """Sure to win this trick, with the jack in it."""
        return (self.jack_on_table or self.is_jack(card)) and self.must_win(card)

    def is_burden(self, card: Card) -> bool:
        """High in its suit, and of no use for winning the jack."""
        return self.height(card) > 0.5 and not self.is_for_the_jack(card)

    def is_for_the_jack(self, card: Card) -> bool:
        return card in (JACK, *ABOVE_THE_JACK) and (self.jack_mine or self.jack_out)

    def may_add(self, seat: Seat, suit: Suit) -> frozenset[Card]:
        """The point cards that a seat might yet put on a trick in this suit."""
        cards = self.known.may_hold[seat] & PENALTY_CARDS
        if self.is_free_trick:
            return frozenset()
        if cards and self.known.must_follow(seat, suit):
            return frozenset(in_suit(cards, suit))
        return cards

    def may_grow(self, suit: Suit) -> bool:
        return any(self.may_add(seat, suit) for seat in self.behind)

    def higher_out(self, card: Card) -> int:
        return len(self.out[suit_of(card)]) - self.lower_out(card)

    def lower_out(self, card: Card) -> int:
        return bisect_right(self._ranks_out[suit_of(card)], rank_of(card))

    def height(self, card: Card) -> float:
        """The share of its suit's outstanding cards that this one beats; 0 in a dead suit."""
        return self.lower_out(card) / max(1, len(self.out[suit_of(card)]))

    def below(self, card: Card) -> tuple[Card, ...]:
        suit = self.mine[suit_of(card)]
        return suit[: suit.index(card)]

    def is_low(self, card: Card) -> bool:
        """At most two cards out can get under it, and more can beat it. Never the jack."""
        if self.is_jack(card):
            return False
        return self.lower_out(card) <= 2 and self.higher_out(card) > self.lower_out(card)

    def cover(self, card: Card) -> int:
        """How many low cards could be played in place of this one."""
        return sum(map(self.is_low, self.below(card)))

    def danger(self, card: Card) -> float:
        """From 0 to 1: how high a card is, and how little there is to play in its place."""
        rounds = min(MOST_ROUNDS, (len(self.out[suit_of(card)]) + 1) // 2)
        shelter = sum((1 - self.height(low)) ** 2 for low in self.below(card) if low != QUEEN)
        return self.height(card) * max(0.0, 1 - shelter / max(1, rounds))

    def lower_cards(self, card: Card) -> frozenset[Card]:
        """Legal cards of its suit that are really lower: a card still in play comes between."""
        return frozenset(
            low
            for low in self.below(card)
            if self.lower_out(low) < self.lower_out(card)
            or self.stays_under(low) != self.stays_under(card)
        )

    def higher_cards(self, card: Card) -> frozenset[Card]:
        return frozenset(
            high for high in self.mine[suit_of(card)] if card in self.lower_cards(high)
        )

    def other_suits(self, card: Card) -> frozenset[Card]:
        return frozenset(other for other in self.legal if suit_of(other) != suit_of(card))

    def is_exit(self, card: Card) -> bool:
        """Led, it must lose: the suit is alive, and every card out in it is higher."""
        return bool(self.out[suit_of(card)]) and not self.lower_out(card)

    def must_follow(self, suit: Suit) -> tuple[Seat, ...]:
        """Those still to play who are sure to have the suit."""
        return tuple(seat for seat in self.behind if self.known.must_follow(seat, suit))

    def must_beat(self, card: Card) -> Seat | None:
        """A seat still to play that has this suit, and nothing lower in it."""
        suit = suit_of(card)
        for seat in self.behind:
            theirs = self.known.in_suit[seat, suit]
            if theirs and rank_of(theirs[0]) > rank_of(card) and self.known.must_follow(seat, suit):
                return seat
        return None

    def can_win(self, card: Card) -> bool:
        if self.role == "lead":
            is_outnumbered = self.lower_out(card) < len(self.must_follow(suit_of(card)))
            return not (self.is_exit(card) or is_outnumbered or self.must_beat(card))
        return self.goes_over(card) and not self.must_beat(card)

    def stays_under(self, card: Card) -> bool:
        """Follows suit below the card that is winning."""
        top = self.top
        return bool(top and self.role == "follow" and rank_of(card) < rank_of(top.card))

    def goes_over(self, card: Card) -> bool:
        return self.role == "follow" and not self.stays_under(card)

    def must_win(self, card: Card) -> bool:
        return (self.role == "lead" or self.goes_over(card)) and self.unbeatable(card)

    def unbeatable(self, card: Card) -> bool:
        """Nobody still to play can go higher in this card's suit."""
        return not any(
            rank_of(high) > rank_of(card)
            for seat in self.behind
            for high in self.known.in_suit[seat, suit_of(card)][-1:]
        )

    def void_behind(self, suit: Suit) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.behind if not self.known.in_suit[seat, suit])

    def times_led(self, suit: Suit) -> int:
        return sum(trick.suit == suit for trick in self.view.tricks if trick.is_complete)
