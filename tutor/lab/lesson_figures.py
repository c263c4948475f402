"""Counts over self-play for the charts in the lessons."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import TypeAlias

from tutor.advisor.playout import play_out
from tutor.coach.situation import CATCHERS, is_low_spade
from tutor.course.expert_choices import Denial, denials
from tutor.course.figures import Figure
from tutor.game.cards import HEARTS, PENALTY_CARDS, QUEEN, Card, in_suit, rank_of, suit_of
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.rules import DEFAULT_RULES
from tutor.game.seats import HOLD, SEATS, Seat, clockwise_from, seat_after
from tutor.game.tricks import Trick

Observations: TypeAlias = Iterator[tuple[str, bool]]
"""A bar's label, and whether the thing that is counted happened."""

GUARDS = ("None", "1", "2", "3", "4 or more")
SIDES = ("On your left", "Across", "On your right")
TOP_HEARTS = ("None, or up to 6", "7 to 10", "Jack or queen", "King", "Ace")
MINOR_TRICKS = {
    ("D", 1): "First diamond trick",
    ("C", 2): "Second club trick",
    ("D", 2): "Second diamond trick",
    ("C", 3): "Third club trick",
    ("D", 3): "Third diamond trick",
}
MOST_GUARDS_WHEN_SHORT = 2
NO_CLUE = "No clue yet"
AFTER_A_DUCK = ("A lower card", "A higher loser")


@dataclass(frozen=True)
class Round:
    """A finished hand. `held` is each seat's cards after the pass."""

    hand: Hand
    held: dict[Seat, tuple[Card, ...]]
    tricks: tuple[Trick, ...]

    @property
    def queen_holder(self) -> Seat:
        return next(seat for seat in SEATS if QUEEN in self.held[seat])

    def stuck_with_queen(self, seat: Seat) -> bool:
        trick = next(trick for trick in self.tricks if QUEEN in trick.cards)
        return trick.winning.seat == seat != self.hand.shooter

    def catchers(self) -> Iterator[Seat]:
        """The seats with the ace or king of spades, and without the queen."""
        others = clockwise_from(self.queen_holder)[1:]
        return (seat for seat in others if set(CATCHERS) & set(self.held[seat]))


def _guards(cards: tuple[Card, ...]) -> int:
    return min(sum(map(is_low_spade, cards)), len(GUARDS) - 1)


def _queen_guards(played: Round) -> Observations:
    seat = played.queen_holder
    yield GUARDS[_guards(played.held[seat])], played.stuck_with_queen(seat)


def _queen_passed(played: Round) -> Observations:
    for dealt, passed in zip(played.hand.deal, played.hand.passes, strict=True):
        if QUEEN in dealt and played.hand.direction != HOLD:
            yield GUARDS[_guards(dealt)], QUEEN in passed


def _catcher_guards(played: Round) -> Observations:
    for seat in played.catchers():
        yield GUARDS[_guards(played.held[seat])], played.stuck_with_queen(seat)


def _catcher_sides(played: Round) -> Observations:
    for seat in played.catchers():
        if _guards(played.held[seat]) <= MOST_GUARDS_WHEN_SHORT:
            side = clockwise_from(seat).index(played.queen_holder) - 1
            yield SIDES[side], played.stuck_with_queen(seat)


def _minor_tricks(played: Round) -> Iterator[tuple[str, Trick]]:
    times: dict[str, int] = defaultdict(int)
    for trick in played.tricks:
        times[trick.suit] += 1
        if label := MINOR_TRICKS.get((trick.suit, times[trick.suit])):
            yield label, trick


def _queen_falls(played: Round) -> Observations:
    fell = next(trick.number for trick in played.tricks if QUEEN in trick.cards)
    for label, trick in _minor_tricks(played):
        if trick.number <= fell:
            yield label, trick.number == fell


def _someone_discards(played: Round) -> Observations:
    for label, trick in _minor_tricks(played):
        yield label, any(suit_of(card) != trick.suit for card in trick.cards)


def _moon_by_top_heart(played: Round) -> Observations:
    for seat in SEATS:
        top = max(map(rank_of, in_suit(played.held[seat], HEARTS)), default=0)
        band = sum(top >= rank for rank in (7, 11, 13, 14))
        yield TOP_HEARTS[band], played.hand.shooter not in (None, seat)


def _queen_clues(played: Round) -> Observations:
    """As seen by the player on the left, who has not got her."""
    holder = played.queen_holder
    before = takewhile(lambda trick: QUEEN not in trick.cards, played.tricks)
    clues = {(seat, str(denial)) for trick in before for seat, denial in denials(trick)}
    for seat, label in clues | {(seat, NO_CLUE) for seat in SEATS}:
        if seat_after(seat) != holder:
            yield label, seat == holder


def _duck_clues(played: Round) -> Observations:
    """Counted only where such a card is unplayed, and the player on the left cannot see it."""
    holders = {card: seat for seat, card in played.hand.plays}
    for trick in played.tricks:
        if PENALTY_CARDS.isdisjoint(holders):
            return
        top = 0
        for seat, card in trick.plays:
            del holders[card]
            rank, follows = rank_of(card), suit_of(card) == trick.suit
            if follows and rank < top and trick.number > 1:
                for label, ranks in zip(AFTER_A_DUCK, (range(rank), range(rank, top)), strict=True):
                    seats = {
                        holders[c] for c in in_suit(holders, trick.suit) if rank_of(c) in ranks
                    }
                    if seats - {seat_after(seat)}:
                        yield label, seat in seats
            top = max(top, rank * follows)


@dataclass(frozen=True)
class Count:
    title: str
    x_name: str
    y_name: str
    labels: tuple[str, ...]
    observe: Callable[[Round], Observations]


STUCK = "You take her"
TRICKS = tuple(MINOR_TRICKS.values())
COUNTS = {
    "queen-guards": Count(
        "Holding the queen after the pass", "Low spades", STUCK, GUARDS, _queen_guards
    ),
    "queen-passed": Count(
        "Dealt the queen", "Low spades", "A strong bot passes her", GUARDS, _queen_passed
    ),
    "catcher-guards": Count(
        "Holding the ace or king of spades, without the queen",
        "Low spades",
        STUCK,
        GUARDS,
        _catcher_guards,
    ),
    "catcher-sides": Count(
        "Holding the ace or king of spades, with at most two low ones",
        "The queen sits",
        STUCK,
        SIDES,
        _catcher_sides,
    ),
    "queen-falls": Count(
        "While the queen is still out", "Trick", "She falls on it", TRICKS, _queen_falls
    ),
    "someone-discards": Count(
        "How soon a suit runs out", "Trick", "Someone cannot follow", TRICKS, _someone_discards
    ),
    "moon-by-top-heart": Count(
        "Your highest heart after the pass",
        "Highest heart",
        "Someone else shoots the moon",
        TOP_HEARTS,
        _moon_by_top_heart,
    ),
    "queen-clues": Count(
        "While the queen is still out, and not yours",
        "What a player has done",
        "That player has her",
        (NO_CLUE, *map(str, Denial)),
        _queen_clues,
    ),
    "duck-clues": Count(
        "After a player ducks",
        "In that suit",
        "The player still holds one",
        AFTER_A_DUCK,
        _duck_clues,
    ),
}


def strong_rounds(rounds: int, seed: int) -> list[Hand]:
    rng, directions = random.Random(seed), DEFAULT_RULES.directions
    return [play_out(Hand(random_deal(rng), directions[number % 4])) for number in range(rounds)]


def simulate_figures(hands: Sequence[Hand]) -> dict[str, Figure]:
    """A bar for which nothing was observed is left out."""
    seen: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for hand in hands:
        held = {seat: tuple(card for by, card in hand.plays if by == seat) for seat in SEATS}
        played = Round(hand, held, hand.tricks)
        for name, count in COUNTS.items():
            for label, happened in count.observe(played):
                seen[name, label].append(happened)

    def percents(name: str) -> dict[str, float]:
        bars = {label: seen[name, label] for label in COUNTS[name].labels}
        return {label: round(100 * sum(bar) / len(bar), 1) for label, bar in bars.items() if bar}

    return {
        name: Figure(count.title, count.x_name, count.y_name, percents(name), len(hands))
        for name, count in COUNTS.items()
    }
