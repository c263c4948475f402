"""The lines of a progress file of version 1. It is released, so nothing here may change.

The fields stand in the order in which they are written.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool
from typing_extensions import TypedDict

from tutor.people.transfer.values import (
    CardList,
    Count,
    GameId,
    Number,
    RulesJson,
    Sentences,
    Time,
    ViewJson,
    between,
    text,
)

Grade = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]
Seat = Literal["N", "E", "S", "W"]
Total = Annotated[int, between(-9999, 9999)]
Name = Annotated[str, text(80)]
Cards = Annotated[str, text(8)]
Passes = Annotated[str, text(40)]
Plays = Annotated[str, text(208)]


@dataclass
class AttemptLine:
    kind: Annotated[str, text(16)]
    task: Annotated[str, text(40)]
    concept: Name
    solved: StrictBool
    helped: StrictBool
    puzzle_rating: Count | None
    made_at: Time
    updated_at: Time


@dataclass
class DrillLine:
    concept: Name
    view: ViewJson
    moon_limit: StrictBool
    cards: Cards
    loss: Number
    waiting: StrictBool
    visits: Count
    stability: Annotated[float, between(0.001, 36500)]
    difficulty: Annotated[float, between(1, 10)]
    due_at: Time
    updated_at: Time


@dataclass
class ExerciseLine:
    lesson: Name
    exercise: Name
    attempts: Count
    right_first_time: StrictBool
    solved_at: Time | None
    updated_at: Time


@dataclass
class LessonLine:
    slug: Name
    completed_at: Time | None
    moment_met_at: Time | None
    goal_met_at: Time | None
    updated_at: Time


@dataclass
class TagPart:
    lesson: Name | None = None
    points_out: StrictBool | None = None
    graded: StrictBool | None = None
    seat: Seat | None = None


@dataclass
class GameLine:
    origin: GameId
    kind: Literal["full", "practice", "replay"]
    tag: TagPart
    level: Literal["beginner", "casual", "strong", "expert"]
    rules: RulesJson
    moon_limit: StrictBool
    plans: dict[Seat, Literal["shoot"]]
    counted: StrictBool
    seed: Count
    version: Count
    created_at: Time
    updated_at: Time


class VerdictPart(TypedDict):
    """Most of a file is these, so they stay as they are stored."""

    cards: CardList
    grade: Grade
    loss: Number
    uncertainty: Number
    concept: Sentences
    reason: Sentences
    short: Sentences
    versus: CardList
    expected: Number
    for_score: StrictBool
    follows_tip: StrictBool
    headline: Sentences
    explained: StrictBool
    teachable: StrictBool
    concept_name: Sentences | None
    lesson: Name | None
    named_cards: CardList
    named_seats: Annotated[list[Seat], Field(max_length=4)]


@dataclass
class DecisionPart:
    verdict: VerdictPart
    options: list[VerdictPart]
    advisor_version: Annotated[str, text(40)]
    turn: Count
    cards: Cards


@dataclass
class FirstTryPart:
    grade: Grade
    loss: Annotated[float, between(0, 10**9)]
    concept: Name
    best_concept: Name
    for_score: StrictBool
    explained: StrictBool
    helped: StrictBool
    held: StrictBool
    made_at: Time
    turn: Count
    cards: Cards
    passes: Passes
    plays: Plays


@dataclass
class HandLine:
    number: Count
    deal: Annotated[str, text(80)]
    direction: Literal["left", "across", "right", "hold"]
    scores: tuple[Total, Total, Total, Total]
    moon_choice: Literal["add", "subtract"] | None
    counted: StrictBool
    helped_turns: Count
    stops: Count
    finished_at: Time | None
    passes: Passes
    plays: Plays
    decisions: list[DecisionPart]
    first_tries: list[FirstTryPart]


LINES: dict[str, type[Any]] = {
    "attempts": AttemptLine,
    "drills": DrillLine,
    "exercise_progress": ExerciseLine,
    "lesson_progress": LessonLine,
    "games": GameLine,
    "hands": HandLine,
}
"""By the value of a line's "table"."""
