"""The three bots of a stored game."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.advisor.bots import choose_moon, choose_move
from tutor.game.match import Match
from tutor.game.seats import LEARNER, SEATS, Seat
from tutor.services import Services

PLANS = ("shoot",)


@dataclass(frozen=True)
class Opponents:
    level: str
    seed: int
    plans: Mapping[Seat, str]

    def answer(self, services: Services, match: Match) -> Match:
        """Plays on until the learner has something to decide, or the hand is over."""
        if _bot_to_move(match):
            with services.queue.turn():
                while seat := _bot_to_move(match):
                    view, plan = match.hand.view(seat), self.plans.get(seat)
                    move = choose_move(view, self.level, self.seed, services.budget, plan)
                    match = match.after(seat, move)
        hand = match.hand
        if match.phase == "moon_choice" and hand.shooter and hand.shooter != LEARNER:
            return match.after_moon_choice(choose_moon(hand.shooter, hand.scores, hand.rules))
        return match


def _bot_to_move(match: Match) -> Seat | None:
    """The bots pass after the learner, so that a new game need not wait for the advisor."""
    hand = match.hand
    if hand.is_over or (hand.is_passing and not hand.passes[SEATS.index(LEARNER)]):
        return None
    return None if hand.turn == LEARNER else hand.turn
