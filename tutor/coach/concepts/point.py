"""Something to be said for a move or against it, and what the playouts must show to bear it out."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from tutor.coach.contrast import Contrast, Stake
from tutor.coach.facts import Fact
from tutor.coach.situation import Situation
from tutor.game.cards import Card, Move, Suit

Support: TypeAlias = Callable[[Contrast], float]
"""From 0 to 1, or a plain yes or no."""

CLEARLY = 0.1


@dataclass(frozen=True)
class Point:
    """A merit of a move, or a flaw. It is read from the view alone.

    `stake` is what the worse move should lose if this is the cause. Without one, the point is
    true but never the cause. `weight`, from 1 to 10, is how readily a teacher would make it.
    `against` has the cards from which it tells this one apart; by default, those that lack it.
    An `aside` is worth adding to a reason that another merit leads. `empties` is a suit that the
    move runs out of, and `plans` says that the next leads are part of the point. The point is
    about `cards`, in a pass. One that `describes` holds even where `support` fails, and is said for
    want of a cause. One that `is_remote` is told only after what the card itself does.
    """

    fact: Fact
    concept: str
    stake: Stake | None
    weight: float
    against: Collection[Card] | None = None
    support: Support | None = None
    aside: bool = False
    empties: Suit | None = None
    plans: bool = False
    describes: bool = False
    is_remote: bool = False
    cards: Move = ()


Points: TypeAlias = Iterator[Point]
CardIdea: TypeAlias = Callable[[Situation, Card], Points]
MoveIdea: TypeAlias = Callable[[Situation, Move], Points]


def wins_less(contrast: Contrast) -> bool:
    return contrast.wins_less > CLEARLY


def wins_more(contrast: Contrast) -> bool:
    return contrast.wins_less < -CLEARLY


def costs_now(contrast: Contrast) -> bool:
    return contrast.amounts[Stake.THIS_TRICK] > CLEARLY


def queen_falls(contrast: Contrast) -> bool:
    return contrast.bad.queen_this_trick > contrast.good.queen_this_trick + 0.02


def hurts_in(suit: Suit) -> Support:
    """A high card that is kept should cost its points in its own suit."""
    return lambda contrast: 0.5 + 0.5 * contrast.share_in(suit)
