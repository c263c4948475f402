"""The coach's words, with what they point at on the table."""

from dataclasses import dataclass
from typing import Self, TypedDict

from tutor.game.cards import Card
from tutor.game.seats import Seat


class SaidJson(TypedDict):
    words: str
    cards: list[Card]
    seats: list[Seat]


@dataclass(frozen=True)
class Said:
    words: str = ""
    cards: tuple[Card, ...] = ()
    seats: tuple[Seat, ...] = ()

    def to_json(self) -> SaidJson:
        return {"words": self.words, "cards": list(self.cards), "seats": list(self.seats)}

    @classmethod
    def from_json(cls, stored: SaidJson) -> Self:
        return cls(stored["words"], tuple(stored["cards"]), tuple(stored["seats"]))


@dataclass(frozen=True)
class Voices:
    """One thing said twice: in at most 25 plain words, and in full."""

    plain: Said
    full: Said


@dataclass(frozen=True)
class RoundPlan:
    safe: Voices
    danger: Voices
    action: Voices


@dataclass(frozen=True)
class MoonWarning:
    """`asks_to_block` only where the coach would mark no block down."""

    seat: Seat
    message: Voices
    asks_to_block: bool
