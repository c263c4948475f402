"""The lines of a progress file of version 2: those of version 1, with what is written out here."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field, StrictBool
from typing_extensions import TypedDict

from tutor.game.levels import parse_opponents
from tutor.game.seats import Seat
from tutor.game.view_parsing import parse_view
from tutor.people.classes.limits import (
    LONGEST_NICKNAME,
    LONGEST_NOTE,
    LONGEST_TITLE,
    MOST_PUZZLES,
    MOST_TASKS,
)
from tutor.people.transfer import version_1
from tutor.people.transfer.values import (
    CardList,
    Count,
    Day,
    GameId,
    Sentences,
    Time,
    between,
    text,
)
from tutor.validation import parsed_by

Chance = Annotated[float, between(0, 1)]
Table = Literal["beginner", "casual", "strong"]
Title = Annotated[str, text(LONGEST_TITLE), Field(min_length=1)]
Note = Annotated[str, text(LONGEST_NOTE)]
CoachMode = Literal["guided", "feedback", "sealed"]
CARD = "[2-9TJQKA][CDHS]"
MoveText = Annotated[str, Field(strict=True, pattern=f"^{CARD}( {CARD} {CARD})?$")]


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
    task: GameId | None = None
    title: Title | None = None
    goal: Note | None = None
    coach_mode: CoachMode | None = None


@dataclass
class GameLine(version_1.GameLine):
    kind: Literal["full", "practice", "replay", "daily", "set"]  # type: ignore[assignment]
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


@dataclass
class TaskPart:
    id: GameId
    kind: Literal["deal", "lesson", "puzzles", "position"]
    title: Title
    note: Note
    slug: version_1.Name
    codes: Annotated[list[Sentences], Field(max_length=MOST_PUZZLES)]
    level: Literal["beginner", "casual", "strong", "expert"] | None
    seed: Count | None
    plans: dict[version_1.Seat, Literal["shoot"]]
    coach_mode: CoachMode | None
    created_at: Time
    closed_at: Time | None


@dataclass
class ClassLine:
    """A class that the learner teaches. Its code and its pupils stay on their site."""

    id: GameId
    name: Title
    created_at: Time
    tasks: Annotated[list[TaskPart], Field(max_length=MOST_TASKS)]


@dataclass
class MemberLine:
    key: GameId
    nickname: Annotated[str, text(LONGEST_NICKNAME)]
    joined_at: Time


@dataclass
class SetAnswerLine:
    task: GameId
    number: Annotated[int, between(1, MOST_PUZZLES)]
    cards: MoveText
    grade: version_1.Grade
    concept: version_1.Name
    made_at: Time


LINES: dict[str, type[Any]] = version_1.LINES | {
    "classes": ClassLine,
    "class_members": MemberLine,
    "set_answers": SetAnswerLine,
    "daily_sets": DailySetLine,
    "drills": DrillLine,
    "games": GameLine,
    "hands": HandLine,
}
