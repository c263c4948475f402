"""The lines of a progress file of version 2: those of version 1, with what is written out here."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field, StrictBool
from typing_extensions import TypedDict

from tutor.game.levels import parse_opponents
from tutor.game.seats import Seat
from tutor.game.view_parsing import parse_view
from tutor.people.transfer import version_1
from tutor.people.transfer.values import CardList, Day, Sentences, Time, between, text
from tutor.validation import parsed_by

Chance = Annotated[float, between(0, 1)]
Table = Literal["beginner", "casual", "strong"]


@dataclass
class DailySetLine:
    solved: Annotated[list[StrictBool], Field(max_length=8)]
    tasks: Annotated[list[Annotated[str, text(40)]], Field(max_length=8)]
    day_ends_at: Time
    updated_at: Time


@dataclass
class TagPart(version_1.TagPart):
    pass_forgotten: StrictBool | None = None
    day: Day | None = None


@dataclass
class GameLine(version_1.GameLine):
    kind: Literal["full", "practice", "replay", "daily"]  # type: ignore[assignment]
    tag: TagPart


class ChancesPart(TypedDict):
    trick: NotRequired[Chance]
    queen: Chance
    moon_against: Chance
    jack: NotRequired[Chance]


class SaidPart(TypedDict):
    words: Sentences
    cards: CardList
    seats: Annotated[list[Seat], Field(max_length=4)]


class VerdictPart(version_1.VerdictPart):
    """A verdict from an earlier release has none of these fields."""

    opponents: NotRequired[Table]
    chances: NotRequired[ChancesPart]
    plain: NotRequired[SaidPart]
    ask: NotRequired[SaidPart]
    second_best: NotRequired[StrictBool]


def _view_with_opponents(view: Any) -> dict[str, Any]:
    checked = parse_view(view).to_json()
    return checked | {name: parse_opponents(view[name]) for name in {"opponents"} & set(view)}


@dataclass
class DrillLine(version_1.DrillLine):
    view: Annotated[dict[str, Any], parsed_by(_view_with_opponents)]


@dataclass
class DecisionPart(version_1.DecisionPart):
    verdict: VerdictPart
    options: list[VerdictPart]  # type: ignore[assignment]
    by_coach: StrictBool
    excused: StrictBool = False


@dataclass
class FirstTryPart(version_1.FirstTryPart):
    excused: StrictBool = False


@dataclass
class HandLine(version_1.HandLine):
    decisions: list[DecisionPart]  # type: ignore[assignment]
    first_tries: list[FirstTryPart]  # type: ignore[assignment]


LINES: dict[str, type[Any]] = version_1.LINES | {
    "daily_sets": DailySetLine,
    "drills": DrillLine,
    "games": GameLine,
    "hands": HandLine,
}
