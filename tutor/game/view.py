"""All that one seat knows, and the plain facts that follow from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tutor.game.cards import DECK, HAND_SIZE, HEARTS, QUEEN, TWO_OF_CLUBS, Card, Suit, suit_of
from tutor.game.rules import DEFAULT_RULES, Rules
from tutor.game.scoring import NO_SCORE, Totals, by_seat
from tutor.game.seats import HOLD, SEATS, Direction, Seat, clockwise_from, passes_to
from tutor.game.tricks import Play, Trick, Won, cards_won, last_trick, tricks_of


def hearts_broken(plays: Sequence[Play], rules: Rules) -> bool:
    return any(
        suit_of(card) == HEARTS or (card == QUEEN and rules.queen_breaks_hearts)
        for _, card in plays
    )


@dataclass(frozen=True)
class View:
    """Cards are in deck order, so equal positions are equal values and can key a cache.

    Get one from `Hand.view`, or from `parse_view`, which checks that it is possible.
    With `pass_forgotten` it starts after a pass that is not known, and is played as a hold hand.
    """

    seat: Seat
    direction: Direction
    hand: tuple[Card, ...]
    passed: tuple[Card, ...] = ()
    received: tuple[Card, ...] = ()
    plays: tuple[Play, ...] = ()
    rules: Rules = DEFAULT_RULES
    scores: Totals = NO_SCORE
    pass_forgotten: bool = False

    @property
    def is_passing(self) -> bool:
        return self.direction != HOLD and not self.passed

    @property
    def others(self) -> tuple[Seat, ...]:
        """Left, across, right."""
        return clockwise_from(self.seat)[1:]

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        return tricks_of(self.plays)

    @property
    def trick(self) -> Trick | None:
        """The unfinished trick on the table, if there is one."""
        return last_trick(self.plays) if len(self.plays) % 4 else None

    @property
    def trick_number(self) -> int:
        """Of the trick that the next card belongs to, from 1."""
        return len(self.plays) // 4 + 1

    @property
    def turn_number(self) -> int:
        """Which of the seat's decisions this is: 0 for the pass, and then the trick's number."""
        return 0 if self.is_passing else self.trick_number

    @property
    def still_to_play(self) -> tuple[Seat, ...]:
        """On this seat's turn: who plays after it in this trick."""
        return self.others[: 3 - len(self.plays) % 4]

    @property
    def is_my_turn(self) -> bool:
        if self.is_passing:
            return True
        if not self.plays:
            return TWO_OF_CLUBS in self.hand
        return bool(self.hand) and last_trick(self.plays).next_seat == self.seat

    @property
    def hearts_broken(self) -> bool:
        return hearts_broken(self.plays, self.rules)

    @cached_property
    def played(self) -> frozenset[Card]:
        return frozenset(card for _, card in self.plays)

    @cached_property
    def unseen(self) -> frozenset[Card]:
        """The cards in the other three hands, those passed to them included."""
        return frozenset(DECK) - self.played - set(self.hand)

    @cached_property
    def won(self) -> Won:
        return cards_won(self.plays)

    @cached_property
    def taken(self) -> dict[Seat, int]:
        return self.rules.scoring.taken(self.won)

    @cached_property
    def penalties(self) -> dict[Seat, int]:
        """As `taken`, without the jack's bonus: the points that bear on a moon."""
        return DEFAULT_RULES.scoring.taken(self.won)

    def points_in(self, cards: Iterable[Card]) -> int:
        return self.rules.scoring.points_in(cards)

    @cached_property
    def shown_voids(self) -> dict[tuple[Seat, Suit], int]:
        """The number of the trick on which a seat first failed to follow a suit."""
        voids: dict[tuple[Seat, Suit], int] = {}
        for trick in self.tricks:
            for seat, card in trick.plays:
                if suit_of(card) != trick.suit:
                    voids.setdefault((seat, trick.suit), trick.number)
        return voids

    @cached_property
    def cards_left(self) -> dict[Seat, int]:
        return {seat: HAND_SIZE - sum(by == seat for by, _ in self.plays) for seat in SEATS}

    @property
    def receiver(self) -> Seat:
        """Who gets this seat's pass."""
        return passes_to(self.seat, self.direction)

    def to_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "direction": self.direction,
            "hand": list(self.hand),
            "passed": list(self.passed),
            "received": list(self.received),
            "plays": [list(play) for play in self.plays],
            "rules": self.rules.to_json(),
            "scores": by_seat(self.scores),
        } | ({"pass_forgotten": True} if self.pass_forgotten else {})
