"""One message of the coach's, ready to show. The browser adds no judgement to it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self, TypedDict

from tutor.advisor.grades import Grade
from tutor.coach.said import Said
from tutor.game.cards import Card, Move
from tutor.game.seats import Seat


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    WARN = "warn"
    BAD = "bad"
    HINT = "hint"


class LessonOffer(TypedDict):
    slug: str
    label: str
    idea: str


class ToldJson(TypedDict):
    """A `Message` of static/js/messages.js."""

    title: str
    text: str
    cards: list[Card]
    seats: list[Seat]
    tone: Tone
    grade: Grade | None
    lesson: LessonOffer | None
    more: "ToldJson | None"
    asks: bool


@dataclass(frozen=True)
class Told:
    """`more` waits behind "Why?". If this `asks` a question, `more` is the answer."""

    title: str = ""
    said: Said = field(default_factory=Said)
    tone: Tone = Tone.PLAIN
    grade: Grade | None = None
    lesson: LessonOffer | None = None
    more: Self | None = None
    asks: bool = False

    def about(self, subject: str) -> Self:
        """With every title saying what it is about, as in "Your 9♣: Good."."""
        more = self.more and self.more.about(subject)
        return replace(self, title=f"{subject}: {self.title}", more=more)

    def marking(self, cards: Move) -> Self:
        """With these cards marked too, here and behind "Why?"."""
        said = replace(self.said, cards=tuple(dict.fromkeys((*cards, *self.said.cards))))
        return replace(self, said=said, more=self.more and self.more.marking(cards))

    def to_json(self) -> ToldJson:
        return {
            "title": self.title,
            "text": self.said.words,
            "cards": list(self.said.cards),
            "seats": list(self.said.seats),
            "tone": self.tone,
            "grade": self.grade,
            "lesson": self.lesson,
            "more": self.more.to_json() if self.more else None,
            "asks": self.asks,
        }
