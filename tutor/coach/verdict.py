"""What the coach says about one move, and its stored form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NotRequired, TypedDict

from tutor.advisor.grades import SURELY_SOUND_BELOW, SURELY_UNSOUND_FROM, Grade
from tutor.coach.catalogue import CONCEPTS
from tutor.coach.said import Said, SaidJson
from tutor.english import counted
from tutor.game.cards import Card, Move
from tutor.game.levels import GOOD
from tutor.game.seats import Seat


class Chances(TypedDict):
    """After a move, at the table that the verdict is for. A pass has no `trick`."""

    trick: NotRequired[float]
    queen: float
    moon_against: float
    jack: NotRequired[float]


class VerdictJson(TypedDict):
    """As it is sent and stored. From `headline` on, the fields follow from those above."""

    cards: list[Card]
    grade: str
    loss: float
    uncertainty: float
    concept: str
    reason: str
    short: str
    versus: list[Card]
    expected: float
    for_score: bool
    follows_tip: bool
    opponents: str
    chances: NotRequired[Chances]
    plain: NotRequired[SaidJson]
    ask: NotRequired[SaidJson]
    second_best: NotRequired[bool]
    named_cards: list[Card]
    named_seats: list[Seat]
    headline: str
    explained: bool
    teachable: bool
    concept_name: str | None
    lesson: str | None


@dataclass(frozen=True)
class Verdict:
    """`versus` is the move that the reason compares this one with, if any.

    `expected` is the seat's expected score for the hand after this move; lower is better.
    `for_score` says that `loss` blends in the chance of winning the game. `opponents` is the
    level that `expected`, `chances` and the reason are true of.

    `plain` is the reason in the plain voice. A marked-down move has `ask`, a question that points
    at the danger and keeps the answer back. A verdict from an earlier release has neither, nor
    `chances`. A sound move is `second_best` when its reason and concept are about a better one.
    """

    cards: Move
    grade: Grade
    loss: float
    uncertainty: float
    concept: str
    reason: str
    short: str
    versus: Move = ()
    expected: float = 0.0
    for_score: bool = False
    follows_tip: bool = False
    opponents: str = GOOD
    chances: Chances | None = field(default=None, hash=False)
    named_cards: tuple[Card, ...] = ()
    named_seats: tuple[Seat, ...] = ()
    plain: Said | None = None
    ask: Said | None = None
    second_best: bool = False

    @property
    def is_sound(self) -> bool:
        return self.grade.is_sound

    @property
    def is_surely_sound(self) -> bool:
        """So far from the boundary that other weights would agree."""
        return self.loss < SURELY_SOUND_BELOW

    @property
    def is_surely_unsound(self) -> bool:
        return not self.is_sound and self.loss >= SURELY_UNSOUND_FROM

    @property
    def is_mistake(self) -> bool:
        return self.grade.is_mistake

    @property
    def explained(self) -> bool:
        return self.concept in CONCEPTS

    @property
    def teachable(self) -> bool:
        """Only a mistake that a concept explains is stopped, featured or drilled."""
        return self.is_mistake and self.explained

    @property
    def lesson(self) -> str | None:
        return CONCEPTS[self.concept].lesson if self.explained else None

    @property
    def concept_name(self) -> str | None:
        return CONCEPTS[self.concept].name if self.explained else None

    @property
    def headline(self) -> str:
        """As in "Mistake, about 3 points.". A loss that weighs the game is not in points."""
        if self.is_sound or self.for_score:
            return f"{self.grade.capitalize()}."
        amount = "half a point" if self.loss < 0.75 else counted(round(self.loss), "point")
        return f"{self.grade.capitalize()}, about {amount}."

    def to_json(self) -> VerdictJson:
        shown: VerdictJson = {
            "cards": list(self.cards),
            "grade": self.grade.value,
            "loss": self.loss,
            "uncertainty": self.uncertainty,
            "concept": self.concept,
            "reason": self.reason,
            "short": self.short,
            "versus": list(self.versus),
            "expected": self.expected,
            "for_score": self.for_score,
            "follows_tip": self.follows_tip,
            "opponents": self.opponents,
            "headline": self.headline,
            "explained": self.explained,
            "teachable": self.teachable,
            "concept_name": self.concept_name,
            "lesson": self.lesson,
            "named_cards": list(self.named_cards),
            "named_seats": list(self.named_seats),
        }
        if self.chances:
            shown["chances"] = self.chances
        if self.plain:
            shown["plain"] = self.plain.to_json()
        if self.ask:
            shown["ask"] = self.ask.to_json()
        if self.second_best:
            shown["second_best"] = True
        return shown

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Verdict":
        """Reads back what `to_json` gave."""
        return cls(
            tuple(stored["cards"]),
            Grade(stored["grade"]),
            stored["loss"],
            stored["uncertainty"],
            stored["concept"],
            stored["reason"],
            stored["short"],
            tuple(stored["versus"]),
            stored["expected"],
            stored["for_score"],
            stored["follows_tip"],
            stored.get("opponents", GOOD),
            stored.get("chances"),
            tuple(stored["named_cards"]),
            tuple(stored["named_seats"]),
            Said.from_json(stored["plain"]) if "plain" in stored else None,
            Said.from_json(stored["ask"]) if "ask" in stored else None,
            stored.get("second_best", False),
        )


class AssessmentJson(TypedDict):
    options: list[VerdictJson]
    think: str
    verdict: NotRequired[VerdictJson]


@dataclass(frozen=True)
class Assessment:
    """All that a hint tells. `think` is its first step: what to think about.

    An option is the verdict that its move would get, so a hint and feedback cannot disagree.
    The first is the advice.
    """

    options: tuple[Verdict, ...]
    think: str

    @property
    def best(self) -> Verdict:
        return self.options[0]

    def to_json(self, tried: Verdict | None = None) -> AssessmentJson:
        shown = AssessmentJson(
            options=[option.to_json() for option in self.options], think=self.think
        )
        if tried:
            shown["verdict"] = tried.to_json()
        return shown
