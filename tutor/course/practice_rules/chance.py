"""A turn on which a lesson's idea can be used, and what using it means."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from tutor.coach.situation import Situation
from tutor.game.cards import QUEEN, Card, Move, suit_of

Why: TypeAlias = str | Callable[[Card], str]
"""Said afterwards, so in the past tense. A function is given a card that uses the idea."""


@dataclass(frozen=True)
class Chance:
    """The cards `beside` the idea neither use it nor go against it."""

    uses: Callable[[Move], bool]
    why: Why
    beside: frozenset[Card] = frozenset()

    def reason_for(self, move: Move) -> str:
        return self.why if isinstance(self.why, str) else self.why(move[0])

    def is_against(self, move: Move) -> bool:
        return not self.uses(move) and self.beside.isdisjoint(move)


class Hope(Enum):
    """What an idea is for, and so which outcome would seem to contradict the result."""

    FEW_POINTS = auto()
    NO_QUEEN = auto()
    NO_MOON = auto()
    OWN_MOON = auto()
    THE_GAME = auto()
    THE_JACK = auto()
    CHEAP_BLOCK = auto()


@dataclass(frozen=True)
class Rule:
    """`find` looks at the learner's own view alone, and gives None where the idea has no use."""

    find: Callable[[Situation], Chance | None]
    hope: Hope = Hope.FEW_POINTS
    is_passing: bool = False


def to_play(
    at: Situation, right: Iterable[Card], why: Why, beside: Iterable[Card] = ()
) -> Chance | None:
    """There is a chance only if one legal card uses the idea and another goes against it."""
    legal = frozenset(at.legal)
    using = legal.intersection(right)
    neither = legal.intersection(beside) - using
    if not using or using | neither == legal:
        return None
    return Chance(lambda move: move[0] in using, why, neither)


def to_pass(why: str, give: Iterable[Card] = (), keep: Iterable[Card] = ()) -> Chance:
    given, kept = frozenset(give), frozenset(keep)
    return Chance(lambda move: given.issubset(move) and kept.isdisjoint(move), why)


def to_play_as_high(
    at: Situation, top: Card, why: str, beside: Iterable[Card] = ()
) -> Chance | None:
    """The card, or one that nothing still in play tells from it. The queen is like no other."""
    equals = set(at.mine[suit_of(top)]) - at.lower_cards(top) - at.higher_cards(top) - {QUEEN}
    as_good = " No card still out came between the two, so yours was just as good."
    return to_play(at, equals, lambda card: why + as_good * (card != top), beside)
