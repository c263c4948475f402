"""One deal, of the many that fit a view, played out to show what a move can cost."""

from dataclasses import dataclass

from tutor.coach.advice import Advice
from tutor.english import counted
from tutor.game.cards import Move
from tutor.game.hand import Hand
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.words import card_names


@dataclass(frozen=True)
class Punishment:
    """`start` is the deal at the decision. The other two are its endings after each move."""

    seat: Seat
    move: Move
    better: Move
    start: Hand
    punished: Hand
    spared: Hand

    @property
    def sentence(self) -> str:
        return (
            "This is one deal of many that fit what you could see. "
            f"After {_named(self.move)}, {_outcome(self.punished, self.seat)}. "
            f"After {_named(self.better)}, {_outcome(self.spared, self.seat)}."
        )


def punishment_of(advice: Advice, move: Move, better: Move) -> Punishment | None:
    """None unless the scoreboard itself shows the difference."""
    seat = advice.view.seat
    lines = advice.evaluation.punishing_lines(move, better)
    if not lines or lines.punished.margin(seat) <= lines.spared.margin(seat):
        return None
    return Punishment(seat, move, better, *lines)


def _named(move: Move) -> str:
    return f"{'passing ' if move[1:] else ''}the {card_names(move)}"


def _outcome(hand: Hand, seat: Seat) -> str:
    has_jack = hand.jack_taker == seat
    if hand.shooter == seat:
        return "you shoot the moon" + " and win the J♦" * has_jack
    if hand.shooter:
        return f"{SEAT_NAMES[hand.shooter]} shoots the moon" + ", but you win the J♦" * has_jack
    points = counted(hand.taken[seat], "point")
    return f"you {'win the J♦ and ' * has_jack}end the round with {points}"
