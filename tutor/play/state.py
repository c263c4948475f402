"""The values that pass from loading to deciding, saving and presenting. None knows a database."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from tutor.advisor.grades import Grade
from tutor.coach.memory import PastTry
from tutor.coach.pupil import NEWCOMER, Pupil
from tutor.coach.review.hand_review import GradedMove
from tutor.coach.verdict import Verdict
from tutor.course.practice import Options, PracticeTry
from tutor.errors import Refusal, Stale
from tutor.game.hand import Hand
from tutor.game.match import Match, Phase
from tutor.game.scoring import Totals
from tutor.game.seats import LEARNER, Direction, Seat
from tutor.game.view import View
from tutor.store.setup import Setup

STOPS_A_HAND = 3


class EarlierHand(NamedTuple):
    """`scores` are the totals before it."""

    direction: Direction
    scores: Totals
    shooter: Seat | None
    jack_taker: Seat | None

    @classmethod
    def of(cls, hand: Hand) -> Self:
        return cls(hand.direction, hand.scores, hand.shooter, hand.jack_taker)


@dataclass(frozen=True)
class GameState:
    """One version of a stored game. From `hand_id` to `excused_turns`, it is of the hand in play.

    `verdicts` are on the learner's moves that stand, by turn and in order. `stopped` are on
    those that were stopped in this position, the latest last. `past_tries` are from other hands.
    `options` go with `verdicts`, and are loaded for a practice hand alone.
    """

    id: str
    learner_id: int
    version: int
    setup: Setup
    earlier: tuple[EarlierHand, ...]
    hand_id: int
    match: Match
    verdicts: dict[int, Verdict]
    first_tries: tuple[PracticeTry, ...] = ()
    stops: int = 0
    stopped: tuple[Verdict, ...] = ()
    is_stop_answered: bool = False
    excused_turns: frozenset[int] = frozenset()
    pupil: Pupil = NEWCOMER
    past_tries: tuple[PastTry, ...] = ()
    options: dict[int, Options] = field(default_factory=dict)

    @property
    def view(self) -> View:
        return self.match.hand.view(LEARNER)

    @property
    def phase(self) -> Phase:
        """Nobody wins a side game, whatever its totals."""
        phase = self.match.phase
        return Phase.HAND_OVER if self.setup.is_side_game and phase is Phase.GAME_OVER else phase

    @property
    def is_sealed(self) -> bool:
        """The coach tells nothing until the end."""
        return self.setup.is_sealed and not self.match.hand.is_over

    def check_not_sealed(self) -> None:
        if self.is_sealed:
            raise Refusal("no_help", "This round has no help or undo until it is over.")

    @property
    def stops_left(self) -> int:
        return max(STOPS_A_HAND - self.stops, 0) if self.setup.may_stop else 0

    @property
    def undo_turns(self) -> list[int]:
        """The real choices of this hand. Once it is over, all cards are known and it stands."""
        if self.match.hand.is_over or self.setup.is_duplicate:
            return []
        return [turn for turn, given in self.verdicts.items() if given.grade is not Grade.FORCED]

    @property
    def can_finish(self) -> bool:
        return self.phase is Phase.PLAY and self.match.hand.all_points_taken


@dataclass(frozen=True)
class Change:
    """What was decided. With no `match`, the one move was stopped and the position stays.

    An undo takes back the moves from turn `undone_from` on.
    """

    match: Match | None
    moves: tuple[GradedMove, ...] = ()
    undone_from: int | None = None

    @property
    def is_stopped(self) -> bool:
        return self.match is None


class MovedOn(Stale):
    def __init__(self) -> None:
        super().__init__(
            "stale_version", "The game has moved on since this was sent. Load it again."
        )
