"""What each move costs: at this table, against good players, and as it is graded."""

from tutor.advisor.grades import GOOD_BELOW, MISTAKE_FROM, NOISE_ERRORS, Grade, grade_of
from tutor.advisor.race import SOUND_ENOUGH, Gap
from tutor.advisor.search import Evaluation
from tutor.game.cards import Move

LEVEL_WITHIN = 0.1
"""Moves this close are called level."""
WORTH_A_GAMBLE = 1.0
DECIMALS = 2
LEAST_LOSS = 0.01
"""Of a card that can only do worse than the advice, so that it is never called best."""


def _rounded(loss: Gap) -> Gap:
    """So that a grade follows from the figures shown."""
    return Gap(round(float(loss.points), DECIMALS), round(float(loss.error), DECIMALS))


def is_unsettled(loss: Gap) -> bool:
    """Within its error, the loss could be that of a sound move or of a mistake."""
    reach = NOISE_ERRORS * loss.error
    return loss.points - reach < GOOD_BELOW and loss.points + reach >= MISTAKE_FROM


class Costs:
    def __init__(self, evaluation: Evaluation, advice: Move) -> None:
        self.evaluation, self.advice = evaluation, advice
        self._here: dict[Move, Gap] = {}
        self._graded: dict[Move, Gap] = {}

    def graded(self, move: Move) -> Gap:
        """From the kinder of this table and good players."""
        if move not in self._graded:
            loss = self.evaluation.kinder_loss(move, self.advice)
            least = LEAST_LOSS * self.evaluation.outdoes(self.advice, move)
            self._graded[move] = _rounded(Gap(max(loss.points, least), loss.error))
        return self._graded[move]

    def grade(self, move: Move) -> Grade:
        return Grade.FORCED if len(self.evaluation.moves) == 1 else grade_of(*self.graded(move))

    def here(self, move: Move) -> Gap:
        """At this table, which is the one that the words describe.

        Below zero for a move that beats the advice here, but is too unsound to be advised.
        """
        if move not in self._here:
            gap = _rounded(self.evaluation.gap(move, self.advice))
            loss = _rounded(self.evaluation.loss(move, self.advice))
            self._here[move] = gap if gap.points < -LEVEL_WITHIN else loss
        return self._here[move]

    def against_good_players(self, move: Move) -> Gap:
        return _rounded(self.evaluation.good_table.loss(move))

    @property
    def is_advice_right_for_both(self) -> bool:
        return self.against_good_players(self.advice).points <= LEVEL_WITHIN

    @property
    def right_against_good_players(self) -> Move:
        return self.advice if self.is_advice_right_for_both else self.evaluation.good_table.moves[0]

    def loses_only_here(self, move: Move) -> bool:
        """The move is clearly worse at this table, and owes its sound grade to good players."""
        return grade_of(*self.graded(move)).is_sound and not grade_of(*self.here(move)).is_sound

    def loses_to_good_players(self, move: Move) -> bool:
        """Clearly, or by more than a hint may. Never so at a table of good players."""
        loss = self.against_good_players(move)
        is_other_table = self.evaluation.good_table is not self.evaluation
        return is_other_table and (loss.points > SOUND_ENOUGH or not grade_of(*loss).is_sound)

    def gamble(self) -> Move | None:
        """A move that clearly beats the advice here, and that good players would punish."""
        move = min(self.evaluation.moves, key=lambda move: self.here(move).points)
        gain = self.here(move)
        pays = -gain.points >= max(WORTH_A_GAMBLE, NOISE_ERRORS * gain.error)
        return move if pays and self.loses_to_good_players(move) else None

    def is_too_close_to_call(self, move: Move) -> bool:
        if self.evaluation.keeps_alive(move, self.advice):
            return False
        graded, here = self.graded(move), self.here(move)
        # A grade that good players settle may still leave this table in doubt.
        are_both_sound = grade_of(*graded).is_sound and grade_of(*here).is_sound
        return is_unsettled(graded) or (are_both_sound and is_unsettled(here))
