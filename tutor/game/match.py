"""A whole game: one hand after another until someone has won."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from tutor.errors import Refusal
from tutor.game.cards import Card
from tutor.game.deal import Deal
from tutor.game.hand import Hand
from tutor.game.scoring import Totals, added, parse_moon_choice
from tutor.game.seats import Seat


class Phase(StrEnum):
    PASS = "pass"
    PLAY = "play"
    MOON_CHOICE = "moon_choice"
    HAND_OVER = "hand_over"
    GAME_OVER = "game_over"


@dataclass(frozen=True)
class Match:
    """The game as it stands. Earlier hands live on only in `hand.scores`."""

    hand: Hand
    hand_number: int = 1
    moon_choice: str | None = None

    @property
    def phase(self) -> Phase:
        if not self.hand.is_over:
            return Phase.PASS if self.hand.is_passing else Phase.PLAY
        if self.hand_scores is None:
            return Phase.MOON_CHOICE
        return Phase.GAME_OVER if self.winners else Phase.HAND_OVER

    @cached_property
    def hand_scores(self) -> Totals | None:
        """What this hand adds to the totals, once that is settled."""
        moon = self.moon_choice or self.hand.rules.moon
        if not self.hand.is_over or (self.hand.shooter and moon == "choose"):
            return None
        return self.hand.rules.scoring.hand_scores(self.hand.won, moon)

    @property
    def totals(self) -> Totals:
        scores = self.hand_scores
        return self.hand.scores if scores is None else added(self.hand.scores, scores)

    @property
    def winners(self) -> tuple[Seat, ...]:
        return () if self.hand_scores is None else self.hand.rules.winners(self.totals)

    def after(self, seat: Seat, cards: Sequence[Card]) -> Self:
        return replace(self, hand=self.hand.after(seat, cards))

    def after_moon_choice(self, choice: object) -> Self:
        if self.phase is not Phase.MOON_CHOICE:
            raise Refusal("wrong_phase", "There is no moon to score now.")
        return replace(self, moon_choice=parse_moon_choice(choice))

    def next_hand(self, deal: Deal) -> "Match":
        if self.phase is Phase.GAME_OVER:
            raise Refusal("wrong_phase", "This game is over. Start a new one.")
        if self.phase is not Phase.HAND_OVER:
            raise Refusal("wrong_phase", "Finish this round before the next is dealt.")
        rules = self.hand.rules
        direction = rules.direction_after(self.hand.direction)
        return Match(Hand(deal, direction, rules, self.totals), self.hand_number + 1)
