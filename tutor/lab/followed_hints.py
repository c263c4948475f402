"""Hands in which South follows every hint, with what the coach foretold and what came of it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tutor.advisor.bots import choose_move
from tutor.coach.coach import Coach
from tutor.coach.verdict import Verdict
from tutor.game.cards import QUEEN
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards
from tutor.game.rules import DEFAULT_RULES, Rules
from tutor.game.seats import LEARNER


class Forecast(NamedTuple):
    event: str
    chance: float
    happened: bool


@dataclass(frozen=True)
class Followed:
    """`hints` has the advice at each of South's real choices, by its turn."""

    hand: Hand
    hints: dict[int, Verdict]

    @property
    def margin(self) -> float:
        return self.hand.margin(LEARNER)

    @property
    def surprise(self) -> float:
        """The result, less what was expected at the first choice."""
        return self.margin - self.hints[min(self.hints)].expected

    def forecasts(self) -> Iterator[Forecast]:
        for turn, hint in self.hints.items():
            tricks = self.hand.tricks[max(turn - 1, 0) :]
            happened = {
                "trick": tricks[0].winning.seat == LEARNER,
                "queen": any(t.winning.seat == LEARNER and QUEEN in t.cards for t in tricks),
                "moon_against": self.hand.shooter not in (None, LEARNER),
                "jack": self.hand.jack_taker == LEARNER,
            }
            for event, chance in (hint.chances or {}).items():
                assert isinstance(chance, float)
                yield Forecast(event, chance, happened[event])


def seeded_hand(number: int, seed: int, rules: Rules = DEFAULT_RULES) -> Hand:
    deal = random_deal(random.Random(f"hints {seed} {number}"))
    return Hand(deal, rules.directions[number % len(rules.directions)], rules)


def follow_hints(coach: Coach, hand: Hand, level: str, told: str | None) -> Followed:
    """The bots are at `level`, and the coach is `told` that they are at that one."""
    hints = {}
    while not hand.is_over:
        view = hand.view(hand.turn)
        if view.seat == LEARNER and len(legal_cards(view)) > 1:
            hints[view.turn_number] = coach.advise(view, opponents=told).best
            hand = hand.after(LEARNER, hints[view.turn_number].cards)
        else:
            hand = hand.after(view.seat, choose_move(view, level))
    return Followed(hand, hints)
