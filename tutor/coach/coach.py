"""The one way to a grade or a reason, so that hint, feedback and review always agree."""

from dataclasses import dataclass

from tutor.advisor.budget import STANDARD, Budget
from tutor.advisor.players import players_at
from tutor.advisor.search import evaluate
from tutor.coach.advice import Advice
from tutor.game.assuming import Assumed
from tutor.game.levels import Terms
from tutor.game.view import View


@dataclass(frozen=True)
class Coach:
    """Each call searches afresh, and the same arguments always give the same advice."""

    budget: Budget = STANDARD

    def advise(
        self,
        view: View,
        seed: int = 0,
        moon_limit: bool = False,
        opponents: str | None = None,
        assumed: Assumed = (),
    ) -> Advice:
        """`opponents` is a level; without it they are good players. Raises Refusal out of turn."""
        players = players_at(opponents)
        return Advice(evaluate(view, seed, self.budget, moon_limit, players, assumed), moon_limit)

    def advise_on(self, view: View, terms: Terms, assumed: Assumed = ()) -> Advice:
        return self.advise(view, 0, terms.moon_limit, terms.opponents, assumed)
