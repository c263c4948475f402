"""What the coach has found about one move, before any of it is put into words."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

from tutor.coach.facts import Fact
from tutor.game.cards import Move


class Need(IntEnum):
    """When words run short, the findings with the highest of these are left out first."""

    CAVEAT, MAIN, BETTER_MOVE, OTHER_SIDE, CONTEXT, EVIDENCE = range(6)


class Finding(NamedTuple):
    """An `aside` is a second merit of the card that the finding before it is about."""

    fact: Fact
    need: Need
    aside: bool = False


@dataclass(frozen=True)
class Judgement:
    """`findings` are in the order of telling, and `short` sums them up.

    `versus` is the move that they compare this one with. For a marked-down move, `dangers` are
    what a question could point at, best first. A sound move is `second_best` when the findings
    say why `versus` is better.
    """

    concept: str
    findings: tuple[Finding, ...]
    short: Fact
    versus: Move = ()
    dangers: tuple[Fact, ...] = ()
    follows_tip: bool = False
    second_best: Literal["here", "to good players", None] = None


def only(concept: str, found: Fact, short: Fact) -> Judgement:
    return Judgement(concept, (Finding(found, Need.MAIN),), short)
