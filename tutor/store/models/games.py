"""Games, stored as deals and moves. Everything else about a position follows by replay."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, String, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from tutor.advisor.grades import Grade
from tutor.advisor.opponents import Opponents
from tutor.coach.review.choices import Try
from tutor.coach.verdict import VerdictJson
from tutor.game.cards import Card, Move
from tutor.game.deal import format_deal, parse_deal
from tutor.game.hand import Hand
from tutor.game.match import Match
from tutor.game.rules import Rules
from tutor.game.seats import LEARNER
from tutor.game.tricks import Play
from tutor.store.database import Base, enum_column
from tutor.store.models.people import OwnedByLearner
from tutor.store.setup import Kind, Setup, Tag

_parse_deal = lru_cache(maxsize=1024)(parse_deal)


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(cards)


def setup_columns(setup: Setup) -> dict[str, object]:
    return vars(setup.opponents) | {
        "moon_limit": setup.moon_limit,
        "kind": setup.kind,
        "tag": setup.tag,
        "counted": setup.counted,
    }


def move_columns(hand: Hand) -> dict[str, object]:
    return {
        "passes": "/".join(map(cards_text, hand.passes)),
        "plays": " ".join(seat + card for seat, card in hand.plays),
    }


def with_moves(dealt: Hand, passes: str, plays: str) -> Hand:
    """Reads back what `move_columns` gave."""
    return replace(
        dealt,
        passes=tuple(tuple(cards.split()) for cards in passes.split("/")),
        plays=tuple(Play(play[0], play[1:]) for play in plays.split()),
    )


def hand_columns(match: Match) -> dict[str, object]:
    return move_columns(match.hand) | {
        "number": match.hand_number,
        "deal": format_deal(match.hand.deal),
        "direction": match.hand.direction,
        "scores": list(match.hand.scores),
        "moon_choice": match.moon_choice,
        "stopped": [],
        "is_stop_answered": False,
    }


class Game(Base):
    """A full game, or a side game of one hand.

    `origin` is the id that the game was first given, and stays the same through an import. All
    tries at one duplicate deal share theirs.

    `seed` varies the bots' choices. The deals do not follow from it.
    """

    __tablename__ = "games"
    __table_args__ = (
        UniqueConstraint("learner_id", "origin"),
        Index(None, "learner_id", "kind", "updated_at"),
        Index(None, "origin"),
    )

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    learner_id: Mapped[int] = mapped_column(ForeignKey("learners.id", ondelete="CASCADE"))
    origin: Mapped[str] = mapped_column(String(32))
    kind: Mapped[Kind] = mapped_column(enum_column(Kind, 32))
    tag: Mapped[Tag] = mapped_column(JSON)
    level: Mapped[str] = mapped_column(String(16))
    rules: Mapped[dict[str, Any]] = mapped_column(JSON)
    moon_limit: Mapped[bool]
    plans: Mapped[dict[str, str]] = mapped_column(JSON)
    counted: Mapped[bool]
    seed: Mapped[int]
    version: Mapped[int] = mapped_column()
    hand_number: Mapped[int]
    won: Mapped[bool | None]
    created_at: Mapped[datetime]
    updated_at: Mapped[datetime]
    finished_at: Mapped[datetime | None]

    hands: Mapped[list["StoredHand"]] = relationship(
        back_populates="game",
        order_by="StoredHand.number",
        cascade="all, delete-orphan",
        passive_deletes=True,
    )

    __mapper_args__ = {"version_id_col": version, "version_id_generator": False}  # noqa: RUF012

    @property
    def setup(self) -> Setup:
        opponents = Opponents(self.level, self.seed, self.plans)
        return Setup(opponents, self.moon_limit, Kind(self.kind), self.tag, self.counted)

    @property
    def match(self) -> Match:
        return self.hands[-1].match


class Moves:
    """`passes` is four groups of cards split by "/"; `plays` is as in "W2C NJC"."""

    passes: Mapped[str] = mapped_column(String(40))
    plays: Mapped[str] = mapped_column(String(208))


class StoredHand(OwnedByLearner, Moves, Base):
    """`helped_turns` has one bit for each turn. The totals are filled in when the hand ends.

    `stopped` has the verdicts on the moves that were stopped in this position, the latest last.
    `is_stop_answered` says that the learner has asked for the answer there.
    """

    __tablename__ = "hands"
    __table_args__ = (
        UniqueConstraint("game_id", "number"),
        Index(None, "learner_id", "finished_at"),
    )

    game_id: Mapped[str] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"))
    number: Mapped[int]
    deal: Mapped[str] = mapped_column(String(80))
    direction: Mapped[str] = mapped_column(String(8))
    scores: Mapped[list[int]] = mapped_column(JSON)
    moon_choice: Mapped[str | None] = mapped_column(String(8))
    counted: Mapped[bool]
    helped_turns: Mapped[int] = mapped_column(default=0)
    stops: Mapped[int] = mapped_column(default=0)
    stopped: Mapped[list[VerdictJson]] = mapped_column(JSON, server_default="[]")
    is_stop_answered: Mapped[bool] = mapped_column(default=False, server_default=false())
    finished_at: Mapped[datetime | None]
    points: Mapped[int | None]
    score: Mapped[int | None]
    shooter: Mapped[str | None] = mapped_column(String(1))
    loss: Mapped[float | None]
    for_score: Mapped[bool | None]
    choices: Mapped[int | None]

    game: Mapped[Game] = relationship(back_populates="hands")
    decisions: Mapped[list["Decision"]] = relationship(
        order_by="Decision.turn", cascade="all, delete-orphan", passive_deletes=True
    )
    first_tries: Mapped[list["FirstTry"]] = relationship(
        order_by="FirstTry.turn",
        cascade="all, delete-orphan",
        passive_deletes=True,
    )

    @property
    def dealt(self) -> Hand:
        """The hand before any move."""
        rules = Rules(**self.game.rules)
        forgotten = self.game.tag.get("pass_forgotten", False)
        return Hand(
            _parse_deal(self.deal),
            self.direction,
            rules,
            tuple(self.scores),
            pass_forgotten=forgotten,
        )

    @property
    def hand(self) -> Hand:
        return with_moves(self.dealt, self.passes, self.plays)

    @property
    def match(self) -> Match:
        return Match(self.hand, self.number, self.moon_choice)

    def reviewed(self) -> list[tuple[Hand, "Decision"]]:
        """Each move of the learner's that stands, with the hand as it was before it."""
        made_moves = self.hand.decisions(LEARNER)
        before = {(at.view(LEARNER).turn_number, move): at for at, move in made_moves}
        # Another request may have moved the game on since this row was read.
        standing = (made for made in self.decisions if (made.turn, made.move) in before)
        return [(before[made.turn, made.move], made) for made in standing]


class MoveInHand:
    """An `excused` move missed an idea that was new to the learner at the time."""

    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-2)
    hand_id: Mapped[int] = mapped_column(ForeignKey("hands.id", ondelete="CASCADE"), sort_order=-1)
    turn: Mapped[int]
    cards: Mapped[str] = mapped_column(String(8))
    excused: Mapped[bool] = mapped_column(default=False, server_default=false())

    @property
    def move(self) -> Move:
        return tuple(self.cards.split())


class Decision(MoveInHand, Base):
    """A move that stands, with what the coach said, so that an old review never changes.

    `by_coach` says that it was made for the learner, to finish a round.
    """

    __tablename__ = "decisions"
    __table_args__ = (UniqueConstraint("hand_id", "turn"),)

    verdict: Mapped[VerdictJson] = mapped_column(JSON)
    options: Mapped[list[VerdictJson]] = mapped_column(JSON)
    advisor_version: Mapped[str] = mapped_column(String(40))
    by_coach: Mapped[bool] = mapped_column(default=False, server_default=false())


class FirstTry(MoveInHand, Moves, Base):
    """What the learner first chose on a turn, even if it was stopped or taken back."""

    __tablename__ = "first_tries"
    __table_args__ = (
        UniqueConstraint("hand_id", "turn"),
        Index(None, "learner_id", "made_at"),
    )

    learner_id: Mapped[int] = mapped_column(ForeignKey("learners.id", ondelete="CASCADE"))
    grade: Mapped[Grade] = mapped_column(enum_column(Grade, 16))
    loss: Mapped[float]
    concept: Mapped[str] = mapped_column(String(80))
    best_concept: Mapped[str] = mapped_column(String(80))
    for_score: Mapped[bool]
    explained: Mapped[bool]
    helped: Mapped[bool]
    held: Mapped[bool]
    made_at: Mapped[datetime]

    @property
    def as_try(self) -> Try:
        return Try(
            self.turn,
            self.move,
            self.grade,
            self.loss,
            self.concept,
            self.for_score,
            self.helped,
            self.excused,
        )
