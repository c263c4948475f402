"""The coach's grades as an exercise counts them."""

from dataclasses import dataclass, replace
from typing import Protocol

from tutor.advisor.grades import grade_of
from tutor.coach.advice import Advice
from tutor.coach.verdict import Verdict
from tutor.game.cards import Move
from tutor.game.levels import GOOD
from tutor.game.view import View


class Adviser(Protocol):
    def __call__(self, view: View, /, *, opponents: str = ...) -> Advice: ...


@dataclass(frozen=True)
class Grades:
    """At a weaker table the coach spares a card that is sound elsewhere. A lesson does not."""

    advice: Advice
    opponents: str

    @classmethod
    def of(cls, view: View, opponents: str, advise: Adviser) -> "Grades":
        advice = advise(view) if opponents == GOOD else advise(view, opponents=opponents)
        return cls(advice, opponents)

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.advice.evaluation.moves

    @property
    def best(self) -> Move:
        if self.opponents == GOOD:
            return self.advice.move
        return min(self.moves, key=lambda m: self.advice.evaluation.gap(m, self.moves[0]).points)

    def verdict(self, move: Move) -> Verdict:
        verdict = self.advice.verdict(move)
        if self.opponents == GOOD:
            return verdict
        loss = self.advice.evaluation.loss(move, self.best)
        return replace(verdict, loss=loss.points, grade=grade_of(*loss))

    def told(self, move: Move) -> str:
        verdict = self.verdict(move)
        return f'The coach grades "{" ".join(move)}" {verdict.grade} (loss {verdict.loss:.1f})'
