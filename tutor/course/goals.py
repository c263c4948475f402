"""What an exercise can ask the learner to bring about, over the tricks that it plays."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from tutor.game.cards import PENALTY_CARDS, QUEEN
from tutor.game.hand import Hand
from tutor.game.seats import LEARNER
from tutor.game.tricks import Trick

Goal: TypeAlias = Callable[[Sequence[Trick], Hand], bool]
"""Takes the tricks of the exercise, and the hand after them."""


def _won(tricks: Sequence[Trick]) -> list[Trick]:
    return [trick for trick in tricks if trick.winning.seat == LEARNER]


def _has_queen(tricks: Sequence[Trick]) -> bool:
    return any(QUEEN in trick.cards for trick in tricks)


ANY = "any"
GOALS: dict[str, Goal] = {
    ANY: lambda tricks, end: True,
    "win": lambda tricks, end: len(_won(tricks)) == len(tricks),
    "lose": lambda tricks, end: not _won(tricks),
    "no-points": lambda tricks, end: all(PENALTY_CARDS.isdisjoint(t.cards) for t in _won(tricks)),
    "no-queen": lambda tricks, end: not _has_queen(_won(tricks)),
    "queen-falls": lambda tricks, end: _has_queen(tricks) and not _has_queen(_won(tricks)),
    "break-hearts": lambda tricks, end: end.view(LEARNER).hearts_broken,
    "stop-moon": lambda tricks, end: sum(map(bool, end.view(LEARNER).penalties.values())) > 1,
    "moon": lambda tricks, end: end.shooter == LEARNER,
}
