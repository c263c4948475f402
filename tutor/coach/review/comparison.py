"""How often one move does worse than another, and a typical deal played out after each."""

from dataclasses import dataclass

from tutor.advisor.table_search import Lines
from tutor.coach.advice import Advice
from tutor.coach.review.story import ending_of
from tutor.english import counted
from tutor.game.cards import HAND_SIZE, PENALTY_CARDS, Move
from tutor.game.hand import Hand
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.tricks import Trick
from tutor.game.words import card_names

NO_DEAL = "No one deal shows the difference plainly."


@dataclass(frozen=True)
class Comparison:
    """`worse` and `better` are shares of the deals. `lines` has one where the score shows it."""

    seat: Seat
    move: Move
    other: Move
    worse: float
    better: float
    lines: Lines | None

    @property
    def how_often(self) -> str:
        """As in "The 9♣ does worse than the 4♣ in 4 deals of 10, and better in 1."."""
        move, other = ("That pass", "the coach's") if self.move[1:] else self._cards
        if not self.worse and not self.better:
            return f"{move} did the same as {other} in every deal that the coach tried."
        worse = f"{_in_ten(self.worse)} of 10" if self.worse else "no deal that the coach tried"
        if not self.better:
            return f"{move} does worse than {other} in {worse}, and never did better."
        tenths = round(10 * self.better)
        better = f"better in {tenths}" if tenths else "seldom better"
        size = ", but by less" if self.lines and tenths >= round(10 * self.worse) > 0 else ""
        return f"{move} does worse than {other} in {worse}, and {better}{size}."

    @property
    def parting(self) -> int:
        """The first trick that the seat takes in one line only, or with other points on it."""
        differing = (at + 1 for at, shares in enumerate(self._shares) if len(set(shares)) > 1)
        return min(next(differing, HAND_SIZE), self.paid)

    @property
    def paid(self) -> int:
        """The trick on which one line's moon fails, or else that makes most of the difference."""
        assert self.lines
        _, punished, spared = self.lines
        if punished.shooter != spared.shooter:
            shot, failed = (spared, punished) if spared.shooter == self.seat else (punished, spared)
            if shot.shooter:
                return _first_point_denied(failed, shot.shooter).number
        gaps = [(worse or 0) - (better or 0) for worse, better in self._shares]
        return gaps.index(max(gaps)) + 1

    @property
    def story(self) -> str:
        if not self.lines:
            return NO_DEAL
        _, punished, spared = self.lines
        later = f", and it tells on trick {self.paid}" * (self.paid > self.parting)
        return (
            f"In this typical deal, not the real one, they part on trick {self.parting}{later}. "
            f"After {named(self.move)}, {ending_of(punished, self.seat)}. "
            f"After {named(self.other)}, {ending_of(spared, self.seat)}."
        )

    def taken(self, hand: Hand, trick: Trick) -> str:
        """As in "You: 13 points"."""
        winner, points = trick.winning.seat, hand.rules.scoring.points_in(trick.cards)
        who = "You" if winner == self.seat else SEAT_NAMES[winner]
        return f"{who}: {counted(points, 'point')}" if points else who

    @property
    def _cards(self) -> tuple[str, str]:
        return f"The {card_names(self.move)}", named(self.other)

    @property
    def _shares(self) -> list[tuple[int | None, ...]]:
        """For each trick and each line, the seat's points from it, or None if another takes it."""
        assert self.lines
        start, punished, spared = self.lines
        points_in = start.rules.scoring.points_in
        return [
            tuple(points_in(t.cards) if t.winning.seat == self.seat else None for t in pair)
            for pair in zip(punished.tricks, spared.tricks, strict=True)
        ]


def comparison_of(advice: Advice, move: Move, other: Move) -> Comparison:
    seat, evaluation = advice.view.seat, advice.evaluation
    lines = evaluation.punishing_lines(move, other)
    if lines and lines.punished.margin(seat) <= lines.spared.margin(seat):
        lines = None
    return Comparison(seat, move, other, *evaluation.how_often_worse(move, other), lines)


def named(move: Move) -> str:
    return f"{'passing ' if move[1:] else ''}the {card_names(move)}"


def _in_ten(share: float) -> str:
    count = round(10 * share)
    return counted(count, "deal") if count else "fewer than 1 deal"


def _first_point_denied(hand: Hand, shooter: Seat) -> Trick:
    return next(
        trick
        for trick in hand.tricks
        if trick.winning.seat != shooter and PENALTY_CARDS.intersection(trick.cards)
    )
