"""Seeded hands of ordinary play, with the coach's advice on each of one seat's decisions."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from tutor.advisor.bots import choose_move
from tutor.coach.advice import Advice
from tutor.coach.coach import Coach
from tutor.coach.tips import tip_move
from tutor.game.cards import Move
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.rules import DEFAULT_RULES, Rules
from tutor.game.scoring import NO_SCORE, Totals
from tutor.game.seats import LEARNER, Seat
from tutor.game.view import View

TIPS = "tips"
LEARNERS = (TIPS, "beginner", "casual")
OPPONENTS = ("beginner", "casual", "strong")
LATE_EVERY = 5


@dataclass(frozen=True)
class CoachedMove:
    """`hand` shows all four hands, as they stood before `move`."""

    hand: Hand
    advice: Advice
    move: Move


def late_scores(rng: random.Random, target: int) -> Totals:
    """Totals from which the game could end with this hand."""
    totals = [rng.randrange(target - 20, target)]
    totals += [rng.randrange(target // 2, target - 5) for _ in range(3)]
    return tuple(rng.sample(totals, len(totals)))


def ordinary_hand(number: int, seed: int, rules: Rules = DEFAULT_RULES) -> Hand:
    """Hands take the directions in turn, and every fifth comes late in a game."""
    rng = random.Random(f"{seed} {number}")
    scores = late_scores(rng, rules.target) if number % LATE_EVERY == LATE_EVERY - 1 else NO_SCORE
    return Hand(random_deal(rng), rules.directions[number % len(rules.directions)], rules, scores)


def coached_decisions(
    coach: Coach,
    hand: Hand,
    learner: str,
    opponents: str,
    seat: Seat = LEARNER,
    moon_limit: bool = False,
) -> Iterator[CoachedMove]:
    """Plays the hand out. `learner` and `opponents` are bot levels, or TIPS."""
    level = None if opponents == TIPS else opponents
    while not hand.is_over:
        view = hand.view(hand.turn)
        move = _move(view, learner if view.seat == seat else opponents)
        if view.seat == seat:
            yield CoachedMove(
                hand, coach.advise(view, moon_limit=moon_limit, opponents=level), move
            )
        hand = hand.after(view.seat, move)


def ordinary_play(
    coach: Coach, number: int, seed: int, rules: Rules = DEFAULT_RULES
) -> list[CoachedMove]:
    """One hand of a series that pairs every kind of learner with every kind of opponent."""
    learner, opponents = LEARNERS[number % 3], OPPONENTS[number // 3 % 3]
    return list(coached_decisions(coach, ordinary_hand(number, seed, rules), learner, opponents))


def _move(view: View, player: str) -> Move:
    return tip_move(view) if player == TIPS else choose_move(view, player)
