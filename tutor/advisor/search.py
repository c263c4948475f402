"""A view into a value for each move, at the table in hand and at a table of good players."""

from tutor.advisor.budget import STANDARD, Budget
from tutor.advisor.ending import ending_of
from tutor.advisor.players import GOOD_PLAYERS, Players
from tutor.advisor.race import Gap
from tutor.advisor.table_search import Question, TableSearch
from tutor.game.assuming import Assumed
from tutor.game.cards import Move
from tutor.game.scoring import MOON_POINTS
from tutor.game.view import View

LAST_GAINFUL_TURN = 9
"""After this trick, the search plays no better than the net."""


class Evaluation(TableSearch):
    """The search at the table in hand. Its first move is also sound enough against good players.

    `good_table` is the very search that a table of good players gets, so the two never disagree
    about what good players would punish.
    """

    def __init__(self, question: Question, players: Players) -> None:
        self._second_opinion = None if players is GOOD_PLAYERS else TableSearch(question)
        good = self._second_opinion
        super().__init__(question, players, good.loss if good else None)
        distinct = dict.fromkeys(self._tops.values())
        self._ending = ending_of(self.view, distinct, question.assumed)
        self.is_ending_proved = self._ending.is_proved and not question.assumed

    def expected(self, move: Move) -> float:
        """The seat's margin for the hand, if it makes this move and then follows the advice."""
        turns_left = max(0, LAST_GAINFUL_TURN - self.view.turn_number) / LAST_GAINFUL_TURN
        points_left = 1 - sum(self.view.penalties.values()) / MOON_POINTS
        return self.evidence(move).score - self.players.search_gain * turns_left * points_left

    def outdoes(self, move: Move, other: Move) -> bool:
        """Whether `other` can only do worse. Late in a game, points are not all that counts."""
        pair = self.representative(move) + self.representative(other)
        return not self.for_score and pair in self._ending.outdone

    def sure_score(self, move: Move) -> int | None:
        """What the seat ends the round on after this move, if that is proved. A moon counts 13."""
        return (
            self._ending.sure_scores.get(self.representative(move)[0])
            if self.is_ending_proved
            else None
        )

    @property
    def good_table(self) -> TableSearch:
        return self._second_opinion or self

    def kinder_loss(self, move: Move, advice: Move) -> Gap:
        """What a move is graded by: its loss here or against good players, whichever is less."""
        here = self.loss(move, advice)
        return min(here, self._second_opinion.loss(move)) if self._second_opinion else here


def evaluate(
    view: View,
    seed: int = 0,
    budget: Budget = STANDARD,
    moon_limit: bool = False,
    players: Players = GOOD_PLAYERS,
    assumed: Assumed = (),
) -> Evaluation:
    """Search a view. The same arguments always give the same numbers. Raises Refusal out of turn.

    With `moon_limit`, the advice sets out for a moon only when it is nearly certain, and neither a
    sound try nor safe play is marked down for following the other plan.
    """
    return Evaluation(Question(view, seed, budget, moon_limit, assumed), players)
