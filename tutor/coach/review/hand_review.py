"""One seat's decisions in a finished hand, whether it was played here or written down."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from tutor.coach.advice import Advice
from tutor.coach.review.choices import Tally, Try
from tutor.coach.verdict import Verdict
from tutor.game.cards import Move
from tutor.game.hand import Hand
from tutor.game.levels import Terms
from tutor.game.seated import SeatedHand
from tutor.game.seats import Seat
from tutor.game.view import View

MOST_MOMENTS = 3
MOST_NEW_IDEAS = 2


def turn_name(turn: int) -> str:
    return f"Trick {turn}" if turn else "The pass"


@dataclass(frozen=True)
class GradedMove:
    """`before` is the hand as it stood, and `options` are best first.

    A move `by_coach` was made for the learner, and counts nowhere. An `excused` one missed an
    idea that was new to them.
    """

    before: Hand
    seat: Seat
    verdict: Verdict
    options: tuple[Verdict, ...]
    by_coach: bool = False
    excused: bool = False

    @classmethod
    def of(cls, before: Hand, advice: Advice, move: Move) -> Self:
        return cls(before, advice.view.seat, advice.verdict(move), advice.options)

    @cached_property
    def view(self) -> View:
        return self.before.view(self.seat)

    @property
    def turn(self) -> int:
        """0 for the pass, else the number of the trick."""
        return self.view.turn_number

    @property
    def name(self) -> str:
        return turn_name(self.turn)

    @property
    def is_choice(self) -> bool:
        return self.as_try.is_choice and not self.by_coach

    @property
    def as_try(self) -> Try:
        return Try.of(self.turn, self.verdict, self.excused)

    @property
    def is_correction(self) -> bool:
        """A mistake that comes back, in the review and as a drill."""
        return self.verdict.teachable and not self.excused

    @property
    def better(self) -> Verdict | None:
        """The advice, unless the move made was sound."""
        return None if self.verdict.is_sound else self.options[0]

    def to_json(self) -> dict[str, Any]:
        return {
            "view": self.view.to_json(),
            "cards": list(self.verdict.cards),
            "verdict": self.verdict.to_json(),
            "options": [option.to_json() for option in self.options],
        } | ({"by_coach": True} if self.by_coach else {})


@dataclass(frozen=True)
class HandReview:
    """`moves` are those that stand, in order. `tried` are the first tries, where they were kept."""

    seated: SeatedHand
    moves: tuple[GradedMove, ...]
    tried: tuple[Try, ...] = ()

    def without_excuses(self) -> Self:
        """For a teacher, who is not told which ideas a pupil has met."""
        moves = tuple(replace(move, excused=False) for move in self.moves)
        tried = tuple(replace(each, excused=False) for each in self.tried)
        return replace(self, moves=moves, tried=tried)

    @property
    def first_tries(self) -> tuple[Try, ...]:
        return self.tried or tuple(move.as_try for move in self.moves if not move.by_coach)

    @property
    def tally(self) -> Tally:
        return Tally.of(self.first_tries)

    @property
    def given_up(self) -> dict[int, Try]:
        """By turn, each first try that was stopped or taken back, and does not stand."""
        standing = {move.as_try for move in self.moves}
        return {tried.turn: tried for tried in self.first_tries if tried not in standing}

    @property
    def choices(self) -> list[GradedMove]:
        return [move for move in self.moves if move.is_choice]

    @property
    def costliest_first(self) -> list[GradedMove]:
        """Forced cards come last, and equal costs in the order played."""
        return sorted(self.moves, key=lambda move: (not move.is_choice, -move.verdict.loss))

    @property
    def moments(self) -> list[GradedMove]:
        """A chance that was missed on several turns is one moment."""
        distinct: dict[tuple[str, Move], GradedMove] = {}
        for move in self.costliest_first:
            if move.is_correction:
                distinct.setdefault((move.verdict.concept, move.options[0].cards), move)
        return list(distinct.values())[:MOST_MOMENTS]

    @property
    def new_ideas(self) -> list[GradedMove]:
        """The costliest excused move for each of a few ideas."""
        distinct: dict[str, GradedMove] = {}
        for move in self.costliest_first:
            if move.excused:
                distinct.setdefault(move.verdict.concept, move)
        return list(distinct.values())[:MOST_NEW_IDEAS]

    def to_json(self) -> dict[str, Any]:
        return {"decisions": [move.to_json() for move in self.moves]}


def review_hand(seated: SeatedHand, advise: Callable[[View, Terms], Advice]) -> HandReview:
    """Grades a hand that has no stored verdicts."""
    moves = (
        GradedMove.of(before, advise(before.view(seated.seat), seated.terms), cards)
        for before, cards in seated.hand.decisions(seated.seat)
    )
    return HandReview(seated, tuple(moves))
