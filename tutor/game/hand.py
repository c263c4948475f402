"""One deal, from the pass to the thirteenth trick, with all four hands known."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from tutor.game.cards import DECK, TWO_OF_CLUBS, Card, Move, in_order
from tutor.game.deal import Deal
from tutor.game.legality import checked_move
from tutor.game.rules import DEFAULT_RULES, Rules
from tutor.game.scoring import NO_SCORE, Totals, shooter_of
from tutor.game.seats import HOLD, SEATS, Direction, Seat, receives_from
from tutor.game.tricks import Play, Trick, Won, cards_won, last_trick, tricks_of
from tutor.game.view import View


@dataclass(frozen=True)
class Hand:
    """Immutable: `after` checks a move and gives the next state.

    `scores` are the totals before this hand. `passes` is in the order of SEATS, with () for a
    seat that has yet to pass. Seats may pass in any order. `pass_forgotten` is as in View.
    """

    deal: Deal
    direction: Direction
    rules: Rules = DEFAULT_RULES
    scores: Totals = NO_SCORE
    passes: tuple[Move, ...] = ((), (), (), ())
    plays: tuple[Play, ...] = ()
    pass_forgotten: bool = False

    @property
    def is_passing(self) -> bool:
        return self.direction != HOLD and not all(self.passes)

    @property
    def is_over(self) -> bool:
        return len(self.plays) == len(DECK)

    @property
    def turn(self) -> Seat:
        """Who plays next; in the pass, the first seat that has yet to choose."""
        if self.is_passing:
            return SEATS[self.passes.index(())]
        if self.plays:
            return last_trick(self.plays).next_seat
        return next(seat for seat in SEATS if TWO_OF_CLUBS in self.held(seat))

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return tricks_of(self.plays)

    @cached_property
    def won(self) -> Won:
        return cards_won(self.plays)

    @cached_property
    def taken(self) -> dict[Seat, int]:
        return self.rules.scoring.taken(self.won)

    @property
    def all_points_taken(self) -> bool:
        return self.rules.scoring.is_settled(self.won)

    @property
    def shooter(self) -> Seat | None:
        return shooter_of(self.won)

    @property
    def jack_taker(self) -> Seat | None:
        return self.rules.scoring.jack_taker(self.won)

    def margin(self, seat: Seat) -> float:
        return self.rules.scoring.margin(self.won, seat)

    def passed(self, seat: Seat) -> Move:
        """Empty until all four have chosen and the cards have changed hands."""
        return () if self.is_passing else self.passes[SEATS.index(seat)]

    def received(self, seat: Seat) -> Move:
        return self.passed(receives_from(seat, self.direction))

    def held(self, seat: Seat) -> tuple[Card, ...]:
        gone = {card for _, card in self.plays}.union(self.passed(seat))
        return in_order({*self.deal[SEATS.index(seat)], *self.received(seat)} - gone)

    def view(self, seat: Seat) -> View:
        return View(
            seat,
            self.direction,
            self.held(seat),
            self.passed(seat),
            self.received(seat),
            self.plays,
            self.rules,
            self.scores,
            self.pass_forgotten,
        )

    def after(self, seat: Seat, cards: Sequence[Card]) -> Self:
        """The hand once `seat` has passed or played `cards`. Raises Refusal."""
        move = checked_move(self.view(seat), cards)
        if self.is_passing:
            at = SEATS.index(seat)
            return replace(self, passes=(*self.passes[:at], move, *self.passes[at + 1 :]))
        return replace(self, plays=(*self.plays, Play(seat, move[0])))

    def before_pass(self) -> Self:
        return replace(self, passes=((), (), (), ()), plays=())

    def before_play(self, count: int) -> Self:
        """The hand as it stood after the pass and `count` plays."""
        return replace(self, plays=self.plays[:count])

    def decisions(self, seat: Seat) -> Iterator[tuple[Self, Move]]:
        """Each move that a seat has made, in order, with the hand as it stood before it."""
        if move := self.passes[SEATS.index(seat)]:
            yield self.before_pass(), move
        for count, play in enumerate(self.plays):
            if play.seat == seat:
                yield self.before_play(count), (play.card,)
