"""What is settled when a game starts, and never changes."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import TypedDict

from tutor.advisor.opponents import Opponents
from tutor.game.levels import GOOD, Terms, parse_opponents
from tutor.game.seats import Seat


class Kind(StrEnum):
    """Any but a full game is a side game: one hand, with a purpose."""

    FULL = "full"
    PRACTICE = "practice"
    REPLAY = "replay"
    DAILY = "daily"


class Tag(TypedDict, total=False):
    """What a side game is about. `seat` is whose cards a replay gives to South.

    `day` is the date whose deal of the day it holds, which a replay keeps.
    """

    lesson: str
    points_out: bool
    graded: bool
    seat: Seat
    pass_forgotten: bool
    day: str


@dataclass(frozen=True)
class Setup:
    """`counted` says that the game's first tries are part of the learner's progress."""

    opponents: Opponents
    moon_limit: bool
    kind: Kind = Kind.FULL
    tag: Tag = field(default_factory=Tag)
    counted: bool = True

    @property
    def terms(self) -> Terms:
        """A lesson's round assumes good players, as the lesson does, and so does a set plan."""
        is_staged = self.kind is Kind.PRACTICE or self.opponents.plans
        return Terms(self.moon_limit, GOOD if is_staged else parse_opponents(self.opponents.level))

    @property
    def is_side_game(self) -> bool:
        return self.kind is not Kind.FULL

    @property
    def is_daily(self) -> bool:
        return self.kind is Kind.DAILY

    def may_be_shared(self, today: date) -> bool:
        """Not while others may still be dealt these cards as their deal of the day."""
        return self.tag.get("day", "") < today.isoformat()

    @property
    def is_graded(self) -> bool:
        """False for a round that practises the rules, before any strategy has been taught."""
        return self.tag.get("graded", True)
