"""Players against each other, in process, with the luck of the deal cancelled."""

import random
import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from tutor.advisor.bots import choose_move
from tutor.advisor.budget import STANDARD, Budget
from tutor.game.cards import Move
from tutor.game.deal import Deal, random_deal
from tutor.game.hand import Hand
from tutor.game.match import Match
from tutor.game.rules import DEFAULT_RULES
from tutor.game.seats import SEATS, Seat
from tutor.game.view import View

Player: TypeAlias = Callable[[View], Move]
Seating: TypeAlias = Mapping[Seat, Player]

PARTNERS = ("NS", "NE", "NW")
LONGEST_GAME = 40


class Estimate(NamedTuple):
    """A mean with its 95% interval."""

    mean: float
    margin: float

    def points(self) -> str:
        return f"{self.mean:+.2f} ± {self.margin:.2f}"

    def percent(self) -> str:
        return f"{self.mean:.1%} ± {self.margin:.1%}"


def estimate(samples: Sequence[float]) -> Estimate:
    error = statistics.stdev(samples) / len(samples) ** 0.5
    return Estimate(statistics.fmean(samples), 1.96 * error)


def bot(level: str, budget: Budget = STANDARD) -> Player:
    return lambda view: choose_move(view, level, budget=budget)


def played_hand(hand: Hand, seating: Seating) -> Hand:
    while not hand.is_over:
        seat = hand.turn
        hand = hand.after(seat, seating[seat](hand.view(seat)))
    return hand


def played_game(
    match: Match,
    deals: Sequence[Deal],
    seating: Seating,
    until: Callable[[Hand], bool] = lambda _hand: False,
) -> Match:
    """Play on under the default rules, to the end or to the first fresh hand that meets `until`."""
    while not until(match.hand):
        match = Match(played_hand(match.hand, seating), match.hand_number)
        if match.winners:
            break
        match = match.next_hand(deals[match.hand_number])
    return match


def new_game(rng: random.Random) -> tuple[Match, list[Deal]]:
    deals = [random_deal(rng) for _ in range(LONGEST_GAME)]
    return Match(Hand(deals[0], DEFAULT_RULES.directions[0])), deals


def share_of_win(match: Match, seats: str) -> float:
    return sum(seat in seats for seat in match.winners) / len(match.winners)


def _both_ways(first: Player, second: Player, number: int) -> list[tuple[str, Seating]]:
    """Two seats each, and then the seats swapped. Each comes with the first player's seats."""
    pair = PARTNERS[number % len(PARTNERS)]
    rest = "".join(seat for seat in SEATS if seat not in pair)
    return [(own, {s: first if s in own else second for s in SEATS}) for own in (pair, rest)]


@dataclass
class Duel:
    """By deal: the first player's lead in points a hand, and each side's moons a hand."""

    leads: list[float] = field(default_factory=list)
    moons_for: list[float] = field(default_factory=list)
    moons_against: list[float] = field(default_factory=list)


def duel(first: Player, second: Player, deals: int, seed: int) -> Duel:
    rng, result = random.Random(seed), Duel()
    for number in range(deals):
        start = Hand(random_deal(rng), DEFAULT_RULES.directions[number % 4])
        lead = moons_for = moons_against = 0.0
        for own, seating in _both_ways(first, second, number):
            hand = played_hand(start, seating)
            lead -= sum(map(hand.margin, own)) / 2
            if hand.shooter:
                moons_for += (hand.shooter in own) / 2
                moons_against += (hand.shooter not in own) / 2
        result.leads.append(lead)
        result.moons_for.append(moons_for)
        result.moons_against.append(moons_against)
    return result


def games_won(first: Player, second: Player, games: int, seed: int) -> Estimate:
    """The share of whole games that the first player's two seats win; each is played both ways."""
    rng, shares = random.Random(seed), []
    for number in range(games):
        match, deals = new_game(rng)
        shares.append(
            statistics.fmean(
                share_of_win(played_game(match, deals, seating), own)
                for own, seating in _both_ways(first, second, number)
            )
        )
    return estimate(shares)
