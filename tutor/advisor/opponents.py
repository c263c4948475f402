"""The three bots that sit with a learner."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.advisor.bots import choose_move
from tutor.advisor.budget import Budget
from tutor.advisor.winning import choose_moon
from tutor.game.match import Match, Phase
from tutor.game.seats import LEARNER, SEATS, Seat

SEEDS = 10**9


@dataclass(frozen=True)
class Opponents:
    """`seed` varies their choices. A seat whose plan is "shoot" goes for the moon."""

    level: str
    seed: int
    plans: Mapping[Seat, str] = field(default_factory=dict)

    def reply(self, match: Match, budget: Budget) -> Match:
        """Plays on until the learner has something to decide, or the hand is over."""
        while seat := bot_to_move(match):
            hand = match.hand
            if match.phase is Phase.MOON_CHOICE:
                return match.after_moon_choice(
                    choose_moon(seat, hand.scores, hand.rules, hand.jack_taker)
                )
            move = choose_move(hand.view(seat), self.level, self.seed, budget, self.plans.get(seat))
            match = match.after(seat, move)
        return match


def bot_to_move(match: Match) -> Seat | None:
    """The bots pass after the learner, so that a new game need not wait for the advisor."""
    hand = match.hand
    if hand.is_over:
        seat = hand.shooter if match.phase is Phase.MOON_CHOICE else None
    else:
        seat = LEARNER if hand.is_passing and not hand.passes[SEATS.index(LEARNER)] else hand.turn
    return None if seat == LEARNER else seat
