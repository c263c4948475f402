"""What is settled when a game starts, and never changes."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, TypedDict

from tutor.advisor.opponents import Opponents
from tutor.game.levels import GOOD, Terms, parse_opponents
from tutor.game.seats import Seat


class Kind(StrEnum):
    """Any but a full game is a side game: one hand, with a purpose."""

    FULL = "full"
    PRACTICE = "practice"
    REPLAY = "replay"
    DAILY = "daily"
    SET = "set"


DUPLICATE_KINDS = (Kind.DAILY, Kind.SET)
CoachMode = Literal["guided", "feedback", "sealed"]


class Tag(TypedDict, total=False):
    """What a side game is about. `seat` is whose cards a replay gives to South.

    `day` is the date whose deal of the day it holds, and `task` the set work whose deal it holds.
    A replay keeps both. A set deal also has its teacher's `title`, `goal` and `coach_mode`.
    """

    lesson: str
    points_out: bool
    graded: bool
    seat: Seat
    pass_forgotten: bool
    day: str
    task: str
    title: str
    goal: str
    coach_mode: CoachMode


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

    @property
    def is_duplicate(self) -> bool:
        """Others get the same cards and replies, so there is one try, with no undo."""
        return self.kind in DUPLICATE_KINDS

    @property
    def coach_mode(self) -> CoachMode | None:
        """None where the learner chooses."""
        return "sealed" if self.is_daily else self.tag.get("coach_mode")

    @property
    def is_sealed(self) -> bool:
        return self.coach_mode == "sealed"

    @property
    def may_stop(self) -> bool:
        return self.coach_mode in (None, "guided")

    @property
    def is_graded(self) -> bool:
        """False for a round that practises the rules, before any strategy has been taught."""
        return self.tag.get("graded", True)
