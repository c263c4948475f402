"""Tricks: who played what, and who wins."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from tutor.game.cards import Card, Suit, rank_of, suit_of
from tutor.game.seats import SEATS, Seat, seat_after

Won: TypeAlias = Mapping[Seat, Set[Card]]


class Play(NamedTuple):
    seat: Seat
    card: Card


@dataclass(frozen=True)
class Trick:
    """One to four plays. `number` counts from 1."""

    number: int
    plays: tuple[Play, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(play.card for play in self.plays)

    @property
    def leader(self) -> Seat:
        return self.plays[0].seat

    @property
    def suit(self) -> Suit:
        return suit_of(self.plays[0].card)

    @property
    def winning(self) -> Play:
        """The play that won the trick, or that is ahead so far."""
        following = (play for play in self.plays if suit_of(play.card) == self.suit)
        return max(following, key=lambda play: rank_of(play.card))

    @property
    def is_complete(self) -> bool:
        return len(self.plays) == 4

    @property
    def next_seat(self) -> Seat:
        return self.winning.seat if self.is_complete else seat_after(self.plays[-1].seat)


def tricks_of(plays: Sequence[Play]) -> tuple[Trick, ...]:
    """Every trick begun so far; the last may be unfinished."""
    return tuple(Trick(at // 4 + 1, tuple(plays[at : at + 4])) for at in range(0, len(plays), 4))


def last_trick(plays: Sequence[Play]) -> Trick:
    """The latest trick, finished or not. There must be at least one play."""
    before = (len(plays) - 1) // 4
    return Trick(before + 1, tuple(plays[4 * before :]))


def cards_won(plays: Sequence[Play]) -> Won:
    """The cards of each seat's finished tricks."""
    won: dict[Seat, set[Card]] = {seat: set() for seat in SEATS}
    for trick in tricks_of(plays):
        if trick.is_complete:
            won[trick.winning.seat].update(trick.cards)
    return won
