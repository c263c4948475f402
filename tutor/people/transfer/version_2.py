"""The lines of a progress file of version 2: those of version 1, with what is written out here."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, StrictBool

from tutor.people.transfer import version_1
from tutor.people.transfer.values import Time, text
from tutor.people.transfer.version_1 import FirstTryPart

__all__ = ["LINES", "DecisionPart", "FirstTryPart"]


@dataclass
class DailySetLine:
    solved: Annotated[list[StrictBool], Field(max_length=8)]
    tasks: Annotated[list[Annotated[str, text(40)]], Field(max_length=8)]
    day_ends_at: Time
    updated_at: Time


@dataclass
class TagPart(version_1.TagPart):
    pass_forgotten: StrictBool | None = None


@dataclass
class GameLine(version_1.GameLine):
    tag: TagPart


@dataclass
class DecisionPart(version_1.DecisionPart):
    by_coach: StrictBool


@dataclass
class HandLine(version_1.HandLine):
    decisions: list[DecisionPart]  # type: ignore[assignment]


LINES: dict[str, type[Any]] = version_1.LINES | {
    "daily_sets": DailySetLine,
    "games": GameLine,
    "hands": HandLine,
}
