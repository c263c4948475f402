"""What a concept's predicate gives when its facts tell two moves apart."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from tutor.coach.claims.text import NOTHING, Text
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.situation import Situation
from tutor.game.cards import Card, Move

BROAD, USUAL, SHARP = 0.7, 1.0, 1.3
"""How closely a finding's facts point to its cause. Between two true stories, the sharper wins."""


@dataclass(frozen=True)
class Finding:
    """`merit` is about the better move and `fault` about the worse; `setting` comes before both.

    Either may be said first, so neither leans on the other. The finding applies only if the
    playouts lose points to `stake` and satisfy `expects`. `proof` replaces the usual evidence.
    The merit of a plan is worth adding to a reason that another finding leads.
    """

    concept: str
    stake: Stake
    merit: Text
    fault: Text
    setting: Text = NOTHING
    weight: float = USUAL
    expects: Callable[[Contrast], bool] | None = None
    proof: Callable[[Contrast], Text] | None = None
    is_a_plan: bool = False


PlayPredicate: TypeAlias = Callable[[Situation, Card, Card], Finding | None]
"""Takes the better card and the worse one."""


@dataclass(frozen=True)
class Swap:
    """Two passes. The better one gives away `give`, where the worse one gives away `keep`."""

    better: Move
    worse: Move

    @property
    def give(self) -> Move:
        return tuple(card for card in self.better if card not in self.worse)

    @property
    def keep(self) -> Move:
        return tuple(card for card in self.worse if card not in self.better)


PassPredicate: TypeAlias = Callable[[Situation, Swap], Finding | None]
